// The dialogue lives in this page, so a rule opens beside it.
for (const link of document.querySelectorAll("#playground a")) link.target = "_blank";
