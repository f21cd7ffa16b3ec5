// Tells a browser that cannot run the page so. It is written for the oldest of them to read.

(function () {
  // All of these came with Safari 15.4.
  var able = "HTMLDialogElement" in window && "structuredClone" in window && "at" in Array.prototype;
  // Sorted copies came with Firefox 115.
  if (able && CSS.supports("-moz-appearance", "none")) able = "toSorted" in Array.prototype;
  var message = document.getElementById("too-old");
  if (able || !message || !message.parentElement) return;
  message.removeAttribute("hidden");
  message.parentElement.setAttribute("aria-busy", "false");
})();
