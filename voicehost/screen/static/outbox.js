// What this page has sent, and has yet to hear the fate of. Only the host decides, so sending again is always safe.

const MOST_AT_ONCE = 10; // the host hangs up on a flood

const quoted = (letter) => (letter.isSecret ? "your secret" : `“${letter.label}”`);

function reportOn(letter, fate) {
  const what = quoted(letter);
  if (letter.do === "withdraw") return fate === "counted" ? `Too late to take it back: ${what} had counted.` : "";
  const reports = {
    late: `The game had moved on, so ${what} did not count.`,
    "not yours": `The host was asking somebody else, so ${what} did not count.`,
    unasked: `The host did not ask for that, so ${what} did not count.`,
    unknown: `The host has started afresh, so ${what} is no longer waiting.`,
  };
  return reports[fate] ?? "";
}

// `store` keeps a list for the next page, which starts with it as `stored`. `send` says whether the line was up.
export function openOutbox(stored, store, send) {
  let letters = stored;
  let sentAt = new Map(); // the moment at which each last went down this line

  function hold(next) {
    letters = next;
    store(letters.filter((letter) => !letter.isSecret || letter.do === "withdraw"));
  }

  // A letter that is held for an asking gets no reply, so it is sent again whenever the host takes a step.
  function deliver(moment) {
    for (const letter of letters.slice(-MOST_AT_ONCE)) {
      const { id, text, asking } = letter;
      if (sentAt.get(id) !== moment && send({ id, do: letter.do, text, asking, moment: letter.moment }))
        sentAt.set(id, moment);
    }
  }

  function post(letter) {
    const isTheSame = (other) => ["do", "text", "asking"].every((field) => other[field] === letter[field]);
    if (!letters.some(isTheSame)) hold([...letters, letter]);
  }

  // It may have arrived already, so the host must be told.
  function withdraw(id) {
    hold(letters.map((letter) => (letter.id === id ? { ...letter, do: "withdraw", text: "" } : letter)));
    sentAt.delete(id);
  }

  // Gives each letter whose fate is now known, with what its sender must be told.
  function settle(fates) {
    const settled = letters.filter((letter) => letter.id in fates);
    if (settled.length) hold(letters.filter((letter) => !settled.includes(letter)));
    for (const { id } of settled) sentAt.delete(id);
    return settled.map((letter) => ({ letter, fate: fates[letter.id], report: reportOn(letter, fates[letter.id]) }));
  }

  const waiting = () => letters.filter((letter) => letter.do !== "withdraw");
  return { post, withdraw, deliver, settle, waiting, lineIsNew: () => (sentAt = new Map()) };
}
