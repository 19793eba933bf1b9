// What a page remembers. Storage throws where a browser blocks cookies, and the page then works until it is reloaded.

// A tab's own value wins, so that two tabs can be two players. The device's outlasts the tab.
export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? localStorage.getItem(name));
  } catch {
    return null;
  }
}

export function keep(name, value) {
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(name, JSON.stringify(value));
  } catch {
    // It lasts as long as the page.
  }
  return value;
}

export const randomName = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
