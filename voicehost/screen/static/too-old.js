// In the oldest JavaScript, since a browser that is too old cannot even parse the rest.

if (!(window.CSS && CSS.supports && CSS.supports("selector(:is(a))") && Element.prototype.replaceChildren)) {
  document.addEventListener("DOMContentLoaded", function () {
    document.body.className = "too-old";
    document.body.textContent =
      "This browser is too old for voicehost. Open the link in Chrome or Edge 88, Firefox 78, Safari 14.1 or later. " +
      "For a television, plug a laptop into it, or cast a tablet. The game needs no screen, and goes on by voice.";
  });
}
