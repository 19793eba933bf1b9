// A finger that is already on its way was aiming at what was asked before, so new buttons ignore it for a moment.

const SETTLE_MS = 350;

// `follow` says whether a state asks something new. `onSettled` is called once that moment has passed.
export function settling(onSettled) {
  let turn, timer;
  let isSettled = false;

  function follow({ wait, you }) {
    if (turn === `${wait?.id} ${you}`) return false;
    [turn, isSettled] = [`${wait?.id} ${you}`, false];
    clearTimeout(timer);
    timer = setTimeout(() => {
      isSettled = true;
      onSettled();
    }, SETTLE_MS);
    return true;
  }

  return { follow, isSettled: () => isSettled };
}
