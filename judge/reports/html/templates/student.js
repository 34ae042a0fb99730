// The overview puts its filter into this page's address, so the link back can restore it.
document.getElementById("back").search = location.search;
