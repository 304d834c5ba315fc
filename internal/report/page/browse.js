"use strict";

// The lists of a page: their searches, and the address that holds them.
// Users' text reaches the page only through append, which makes text nodes.

const data = JSON.parse(document.getElementById("data").textContent);

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
const svg = (tag, attributes, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

const count = (n) => n.toLocaleString("en");

// The address is "#SECTION?NAME=VALUE&…", with a value for each control that has one. It is the
// only state, so Back, a reload and a bookmark all show what their controls say.

function readAddress(hash = location.hash) {
  const [section, query] = hash.slice(1).split(/\?(.*)/s);
  return { section, values: new URLSearchParams(query) };
}

// addressWith is the present address, with another section and some values changed.
function addressWith(section, changes) {
  const { values } = readAddress();
  for (const [name, value] of changes) {
    if (value) values.set(name, value);
    else values.delete(name);
  }
  return `#${section}${values.size ? "?" : ""}${values}`;
}

const watchers = [];

// watch ties some controls to the address, by their names. It calls update now, and whenever they change.
function watch(controls, update) {
  let shown;
  function refresh() {
    const state = JSON.stringify(controls.map((control) => control.value));
    if (state !== shown) update();
    shown = state;
  }
  function follow() {
    for (const control of controls) {
      control.value = readAddress().values.get(control.name) ?? "";
      if (control.selectedIndex < 0) control.value = "";
    }
    refresh();
  }
  for (const control of controls) {
    control.addEventListener("input", () => {
      refresh();
      const section = encodeURIComponent(control.closest("section").id);
      history.replaceState(null, "", addressWith(section, [[control.name, control.value]]));
    });
  }
  watchers.push(follow);
  follow();
}

const followAddress = () => watchers.forEach((follow) => follow());
addEventListener("hashchange", followAddress);
addEventListener("pageshow", followAddress);

function showSection() {
  const sections = [...document.querySelectorAll("section")];
  const section = sections.find(({ id }) => [id, encodeURIComponent(id)].includes(readAddress().section));
  section?.querySelector("h2").focus({ preventScroll: true });
  section?.scrollIntoView();
}

addEventListener("load", () => {
  // After Back or a reload, the browser goes to where the reader was.
  if (performance.getEntriesByType("navigation")[0]?.type === "navigate") showSection();
});

// A link within the page changes only the values that it names.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { section, values } = readAddress(link.hash);
  const address = addressWith(section, values);
  if (address !== location.hash) history.pushState(null, "", address);
  followAddress();
  showSection();
});

// searchLink leads to a section's list, searched for some text.
const searchLink = (section, search, attributes, ...children) =>
  html("a", { href: `#${section}?${new URLSearchParams({ [section]: search })}`, ...attributes }, ...children);

// A Phrase is found in any letter case, with its words together and the first at the start of
// a word: "T cell" is in "T cells", and not in "mast cells".
class Phrase {
  constructor(text) {
    this.text = text.trim().toLowerCase().replace(/\s+/g, " ");
    const literal = text.trim().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
    // Scripts without letter case may be written without spaces too.
    const start = /^[\p{Cased}\p{N}]/u.test(this.text) ? "(?<![\\p{Cased}\\p{N}])" : "";
    this.pattern = new RegExp(start + literal, "giu");
  }

  isIn(text) {
    return !this.text || text.search(this.pattern) >= 0;
  }

  // mark returns the part of a text from one offset to another, with the hits marked.
  mark(text, from = 0, to = text.length) {
    const nodes = [];
    for (const hit of this.text ? text.matchAll(this.pattern) : []) {
      const start = Math.max(hit.index, from), end = Math.min(hit.index + hit[0].length, to);
      if (start >= end) continue;
      nodes.push(text.slice(from, start), html("mark", {}, text.slice(start, end)));
      from = end;
    }
    return [...nodes, text.slice(from, to)];
  }
}

// readSearch takes terms such as "class:12" out of what was typed, if they have one of the keys. The rest is a phrase.
function readSearch(typed, keys) {
  const search = {}, words = [];
  for (const word of typed.split(/\s+/)) {
    const [, key, number] = word.toLowerCase().match(/^(\w+):(\d+)$/) ?? [];
    if (keys.includes(key)) search[key] = Number(number);
    else words.push(word);
  }
  return { ...search, phrase: new Phrase(words.join(" ").trim().replace(/^["“](.+)["”]$/, "$1")) };
}

// browse lists a section's items a page at a time, so that its size does not matter.
// find returns the items that a search leaves, in order. Each filter is a name and a test.
function browse(id, { pageSize, keys = [], find, draw, filters = [] }) {
  const items = data[id];
  const section = document.getElementById(id);
  const [input, status, list, more] = ["input", ".count", ".items", ".more"].map((s) => section.querySelector(s));
  const controls = [input];
  if (filters.length > 0) {
    const options = filters.map(([name], i) => html("option", { value: i > 0 ? name : "" }, name));
    controls.push(html("select", { name: `${id}.show`, "aria-label": "Which to show" }, ...options));
    input.after(controls[1]);
  }
  let search, found;

  function showMore() {
    const shown = list.children.length;
    list.append(...found.slice(shown, shown + pageSize).map((item) => draw(item, search)));
    more.hidden = list.children.length === found.length;
  }
  more.addEventListener("click", showMore);
  watch(controls, () => {
    search = readSearch(input.value, keys);
    found = find(filters.length > 0 ? items.filter(filters[controls[1].selectedIndex][1]) : items, search);
    status.textContent = `${count(found.length)} of ${count(items.length)}`;
    list.replaceChildren();
    showMore();
  });
}

// A row of a table is found by its words in any order, since they stand in different cells.
for (const input of document.querySelectorAll("input.filter")) {
  watch([input], () => {
    const words = input.value.toLowerCase().split(/\s+/);
    for (const row of input.nextElementSibling.querySelectorAll("tbody tr")) {
      const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
      row.hidden = !words.every((word) => text.includes(word));
    }
  });
}
