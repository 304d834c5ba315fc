"use strict";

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

// Steps of the golden angle keep neighbouring numbers far apart in colour.
const hue = (n) => Math.round(n * 137.508 + 205) % 360;
const count = (n) => n.toLocaleString("en");
const terms = (input) => input.value.toLowerCase().split(/\s+/).filter(Boolean);

// browse lists a section's items a page at a time, so that its size does not matter.
function browse(id, { pageSize, text, draw, inClass, filters }) {
  const items = data[id];
  if (!items) return;
  const section = document.getElementById(id);
  const [input, status, list, more] = ["input", ".count", ".items", ".more"].map((s) => section.querySelector(s));
  const select = filters && html("select", { "aria-label": "Which to show" }, ...filters.map(([name]) => html("option", {}, name)));
  if (select) input.after(select);
  const texts = [];
  let found = [];

  function showMore() {
    list.append(...found.slice(list.children.length, list.children.length + pageSize).map(draw));
    more.hidden = list.children.length === found.length;
  }
  function search() {
    const tests = terms(input).map((term) =>
      inClass && /^class:\d+$/.test(term)
        ? (item) => inClass(item, Number(term.slice("class:".length)))
        : (item, i) => (texts[i] ??= text(item).toLowerCase()).includes(term));
    if (select) tests.push(filters[select.selectedIndex][1]);
    found = items.filter((item, i) => tests.every((test) => test(item, i)));
    status.textContent = `${count(found.length)} of ${count(items.length)}`;
    list.replaceChildren();
    showMore();
  }
  input.addEventListener("input", search);
  select?.addEventListener("change", search);
  more.addEventListener("click", showMore);
  search();
}

function goToClass(id, classID) {
  const section = document.getElementById(id);
  const input = section.querySelector("input");
  input.value = `class:${classID}`;
  input.dispatchEvent(new Event("input"));
  section.scrollIntoView();
}

for (const input of document.querySelectorAll("input.filter")) {
  input.addEventListener("input", () => {
    for (const row of input.nextElementSibling.querySelectorAll("tbody tr")) {
      const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
      row.hidden = !terms(input).every((term) => text.includes(term));
    }
  });
}

// Questions.

// drawAlignment sets the question above its form, with a line from each word to its symbol.
function drawAlignment(q) {
  const advance = 7.8; // of one character; textLength holds the font to it
  const top = 14, bottom = 62;
  const starts = [];
  let length = 0;
  for (const token of q.tokens) {
    starts.push(length);
    length += token.length + 1;
  }
  const width = Math.max(length, q.form.length) * advance + 2;
  const picture = svg("svg", { class: "alignment", width, height: bottom + 6, role: "img", "aria-label": q.form });
  const row = (text, y) => svg("text", { x: 0, y, textLength: text.length * advance }, text);
  q.links.forEach((link, i) => {
    const colour = `hsl(${hue(i)} 75% 86%)`;
    const box = (start, size, y) => svg("rect", { x: start * advance, y: y - 13, width: size * advance, height: 18, rx: 3, fill: colour });
    picture.append(box(link.at, link.length, bottom));
    for (let t = link.start; t < link.end; t++) {
      const from = (starts[t] + q.tokens[t].length / 2) * advance, to = (link.at + link.length / 2) * advance;
      picture.append(box(starts[t], q.tokens[t].length, top),
        svg("line", { x1: from, y1: top + 5, x2: to, y2: bottom - 13, stroke: `hsl(${hue(i)} 55% 45%)`, "stroke-width": 1.5 }));
    }
  });
  picture.append(row(q.tokens.join(" "), top), row(q.form, bottom));
  return html("div", { class: "scroll" }, picture);
}

function drawQuestion(q) {
  const line = (label, text) => (text ? [html("p", {}, html("span", { class: "label" }, label), html("code", {}, text))] : []);
  const badge = q.verdict ? [html("span", { class: "badge", "data-verdict": q.verdict }, q.kind || q.verdict), " "] : [];
  return html("div", { class: "item" },
    html("p", {}, ...badge, html("b", {}, q.question), " ", html("span", { class: "muted" }, `confidence ${q.confidence.toFixed(2)}`)),
    ...(q.form ? [drawAlignment(q)] : []),
    ...line("no parse", q.error), ...line("answer", q.answer), ...line("gold form", q.gold), ...line("gold answer", q.goldAnswer));
}

const kinds = [...new Set((data.questions ?? []).map((q) => q.kind).filter(Boolean))].sort();
browse("questions", {
  pageSize: 15,
  text: (q) => [q.question, q.form, q.gold, q.kind].join(" "),
  draw: drawQuestion,
  filters: [
    ["all, errors first", () => true],
    ["errors", (q) => q.verdict === "wrong"],
    ["right", (q) => q.verdict === "right"],
    ...kinds.map((kind) => [kind, (q) => q.kind === kind]),
  ],
});

browse("words", {
  pageSize: 30,
  text: (w) => `${w.word} ${w.symbol}`,
  draw: (w) => html("div", { class: "item" }, html("b", {}, w.word), html("code", {}, w.symbol), html("span", { class: "muted" }, w.note)),
});

// Fragments.

function drawClass(c) {
  const listed = (counts) => (counts ?? []).map((x) => x.text).join(", ");
  const link = html("a", { href: "#sentences" }, "sentences");
  link.addEventListener("click", () => goToClass("sentences", c.class));
  const rest = c.distinct_fragments - c.fragments.length;
  return html("div", { class: "item", style: `--hue: ${hue(c.class)}` },
    html("p", {}, html("b", {}, `Class ${c.class}`),
      html("span", { class: "muted" }, ` ${count(c.count)} ${c.count === 1 ? "use" : "uses"} · `, link)),
    html("p", {}, ...c.fragments.map((f) => html("span", { class: "chip" }, f.text, " ", html("small", {}, count(f.count)))),
      html("span", { class: "muted" }, rest > 0 ? `and ${count(rest)} more` : "")),
    ...c.roles.map((r) => html("p", { class: "muted" }, html("code", {}, listed(r.labels)), ` × ${count(r.count)}: ${listed(r.fillers)}`)));
}

function drawSentence(s) {
  const tokens = s.t.split("\t");
  const item = html("div", { class: "item sentence" }, html("span", { class: "muted" }, `${s.id} `));
  const pieces = [];
  for (let i = 0; i < tokens.length; ) {
    const root = s.r[i], classID = s.c[i];
    let text = tokens[i++];
    if (root < 0) {
      item.append(text);
      continue;
    }
    while (s.r[i] === root) text += tokens[i++];
    const joined = s.r.indexOf(root) !== s.r.lastIndexOf(root);
    const piece = html("span", { class: joined ? "word joined" : "word", style: `--hue: ${hue(classID)}`, title: `class ${classID}` }, text.trimEnd());
    const light = (on) => pieces.forEach(([r, p]) => p.classList.toggle("lit", on && r === root));
    piece.addEventListener("pointerenter", () => light(true));
    piece.addEventListener("pointerleave", () => light(false));
    piece.addEventListener("click", () => goToClass("classes", classID));
    pieces.push([root, piece]);
    item.append(piece, text.endsWith(" ") ? " " : "");
  }
  return item;
}

browse("classes", {
  pageSize: 8,
  text: (c) => c.fragments.map((f) => f.text).join(" "),
  inClass: (c, id) => c.class === id,
  draw: drawClass,
});

browse("sentences", {
  pageSize: 20,
  text: (s) => `${s.id} ${s.t.replaceAll("\t", "")}`,
  inClass: (s, id) => s.c.includes(id),
  draw: drawSentence,
});
