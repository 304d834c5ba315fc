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

// drawAlignment sets each symbol under its words, with an arrow to each of its arguments.
function drawAlignment({ tokens, links }) {
  const advance = 7.8, gap = 14; // textLength holds the font to this advance
  const wordLine = 14, symbolLine = 32, boxBottom = 38;
  const widths = tokens.map((token) => token.length * advance + gap);
  for (const { start, end, symbol } of links) {
    const lack = symbol.length * advance + gap - widths.slice(start, end).reduce((a, b) => a + b, 0);
    for (let t = start; t < end && lack > 0; t++) widths[t] += lack / (end - start);
  }
  const edges = [0];
  for (const width of widths) edges.push(edges.at(-1) + width);
  const middle = ({ start, end }) => (edges[start] + edges[end]) / 2;
  const label = (text, x, y, kind) => svg("text", { x, y, class: kind, textLength: text.length * advance }, text);

  const parts = [], captions = [];
  let height = boxBottom;
  links.forEach((link, i) => {
    const x = edges[link.start] + 3, width = edges[link.end] - x - 3;
    parts.push(svg("rect", { x, y: 0, width, height: boxBottom, rx: 5, fill: `hsl(${hue(i)} 75% 90%)` }),
      label(link.symbol, middle(link), symbolLine, "symbol"));
    if (link.head < 0) return;
    const to = middle(link), head = middle(links[link.head]), from = head + Math.sign(to - head) * 10;
    const low = boxBottom + 12 + Math.min(30, Math.abs(to - from) / 14), control = (4 * low - boxBottom) / 3;
    parts.push(svg("path", { class: "arc", d: `M${from} ${boxBottom} C${from} ${control} ${to} ${control} ${to} ${boxBottom + 6}` }),
      svg("path", { class: "tip", d: `M${to} ${boxBottom} l4 7 h-8 z` }));
    if (link.via) captions.push(svg("text", { x: (from + to) / 2, y: low + 12, class: "via" }, link.via));
    height = Math.max(height, low + (link.via ? 14 : 2));
  });
  const words = tokens.map((token, t) => label(token, middle({ start: t, end: t + 1 }), wordLine, "token"));
  const width = edges.at(-1);
  const attributes = { class: "alignment", width, viewBox: `0 0 ${width} ${height + 2}`, style: `min-width: ${0.65 * width}px` };
  return html("div", { class: "scroll" }, svg("svg", attributes, ...parts, ...words, ...captions));
}

function drawQuestion(q) {
  const line = (label, text) => (text ? [html("p", {}, html("span", { class: "label" }, label), html("code", {}, text))] : []);
  const badge = q.verdict ? [html("span", { class: "badge", "data-verdict": q.verdict }, q.kind || q.verdict), " "] : [];
  return html("div", { class: "item" },
    html("p", {}, ...badge, html("b", {}, q.question), " ", html("span", { class: "muted" }, `confidence ${q.confidence.toFixed(2)}`)),
    ...(q.links?.length ? [drawAlignment(q)] : []),
    ...line("no parse", q.error), ...line("form", q.form), ...line("gold form", q.gold),
    ...line("answer", q.answer), ...line("gold answer", q.goldAnswer));
}

const kinds = [...new Set((data.questions ?? []).map((q) => q.kind).filter(Boolean))].sort();
browse("questions", {
  pageSize: 8,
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
  // What a search matched comes first.
  const wanted = terms(document.querySelector("#classes input"));
  const matches = (f) => wanted.every((term) => f.text.toLowerCase().includes(term));
  const fragments = [...c.fragments.filter(matches), ...c.fragments.filter((f) => !matches(f))];
  const chips = html("p", {});
  const show = (n) => {
    chips.replaceChildren(...fragments.slice(0, n).map((f) => html("span", { class: "chip" }, f.text, " ", html("small", {}, count(f.count)))));
    if (n >= fragments.length) return;
    const more = html("button", { class: "muted rest" }, `and ${count(fragments.length - n)} more`);
    more.addEventListener("click", () => show(n * 5));
    chips.append(more);
  };
  show(10);
  return html("div", { class: "item", style: `--hue: ${hue(c.class)}` },
    html("p", {}, html("b", {}, `Class ${c.class}`),
      html("span", { class: "muted" }, ` ${count(c.count)} ${c.count === 1 ? "use" : "uses"} · `, link)),
    chips,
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
