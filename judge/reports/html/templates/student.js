// The overview passes its filter on, and gets it back.
document.getElementById("back").search = location.search;
