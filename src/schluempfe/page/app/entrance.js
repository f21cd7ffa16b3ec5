// Leads on to the page in the visitor's language. Like too-old.js, it is written for any browser.

(function () {
  var languages = String(document.documentElement.getAttribute("data-languages")).split(" ");
  var wishes = (navigator.languages || [navigator.language]).slice();
  try {
    // As core/prefs.js keeps it.
    var key = "schluempfe:" + location.pathname.replace(/[^/]*$/, "") + ":language";
    wishes.unshift(JSON.parse(localStorage.getItem(key) || '""'));
  } catch (blocked) {}
  var met = wishes.map(function (wish) {
    return languages.indexOf(wish) < 0 ? wish.split("-")[0] : wish;
  }).filter(function (code) {
    return languages.indexOf(code) >= 0;
  });
  location.replace((met[0] || languages[0]) + ".html" + location.hash);
})();
