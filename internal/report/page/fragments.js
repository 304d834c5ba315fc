
// The classes and the sentences of a fragments run.

// Readers can tell only so many colours apart. The largest classes get them, and the rest are grey.
// Hues that lie side by side differ in lightness too.
const colours = [5, 0, 8, 3, 10, 1, 6, 11, 4, 9, 2, 7].map((step) =>
  `--fill: oklch(${step % 2 ? "0.9 0.09" : "0.79 0.11"} ${25 + 30 * step}); --edge: oklch(${step % 2 ? "0.76" : "0.56"} 0.15 ${25 + 30 * step})`);
const largest = (data.classes ?? []).slice(0, colours.length).map((c) => c.class);
const colourOf = (classID) => colours[largest.indexOf(classID)] ?? "";

// members has every fragment of every class, numbered as the sentences number them.
const members = (data.classes ?? []).flatMap((c) => c.fragments.map((f, i) => Object.assign(f, { class: c.class, number: i + 1 })));

const uses = (fragments) => fragments.reduce((sum, f) => sum + f.count, 0);

// hitsIn returns the members of a class that are the phrase, and then those that only hold it.
function hitsIn(c, phrase) {
  const hits = c.fragments.filter((f) => phrase.isIn(f.text));
  const isWhole = (f) => f.text.toLowerCase() === phrase.text;
  return [hits.filter(isWhole), hits.filter((f) => !isWhole(f))];
}

// findClasses puts first the class that uses the phrase itself most often.
function findClasses(classes, search) {
  const found = classes.filter((c) => search.class === undefined || c.class === search.class);
  if (!search.phrase.text) return found;
  return found
    .map((c) => [c, ...hitsIn(c, search.phrase).map(uses)])
    .filter(([, whole, partial]) => whole + partial > 0)
    .sort((a, b) => b[1] - a[1] || b[2] - a[2])
    .map(([c]) => c);
}

function drawClass(c, { phrase }) {
  const fragments = [...new Set([...hitsIn(c, phrase).flat(), ...c.fragments])];
  const drawMember = (f) => searchLink("sentences", `class:${c.class} member:${f.number}`, { class: "chip" },
    ...phrase.mark(f.text), " ", html("small", {}, count(f.count)));
  const chips = html("p", {});
  function show(from, to) {
    chips.append(...fragments.slice(from, to).map(drawMember));
    if (to >= fragments.length) return;
    const more = html("button", { class: "muted rest" }, `and ${count(fragments.length - to)} more`);
    more.addEventListener("click", () => {
      more.remove();
      show(to, to * 5);
      chips.children[to].focus();
    });
    chips.append(more);
  }
  show(0, 10);
  const listed = (counts) => (counts ?? []).map((x) => x.text).join(", ");
  return html("div", { class: "item", style: colourOf(c.class) },
    html("p", {}, html("b", {}, `Class ${c.class}`),
      html("span", { class: "muted" }, ` ${count(c.count)} ${c.count === 1 ? "use" : "uses"} · `, searchLink("sentences", `class:${c.class}`, {}, "sentences"))),
    chips,
    ...c.roles.map((r) => html("p", { class: "muted" }, html("code", {}, listed(r.labels)), ` × ${count(r.count)}: ${listed(r.fillers)}`)));
}

const textOf = (s) => (s.text ??= s.t.replaceAll("\t", ""));

// isSought reports whether a member is the one that a search names, or is of the class that it names.
const isSought = (member, search) => member?.class === search.class && (search.member === undefined || member.number === search.member);

function findSentences(sentences, search) {
  return sentences.filter((s) =>
    (search.class === undefined || s.m.some((m) => isSought(members[m], search))) && (search.phrase.isIn(textOf(s)) || search.phrase.isIn(s.id)));
}

// drawSentence makes a link of each run of words that lie in one fragment.
function drawSentence(s, search) {
  const tokens = s.t.split("\t"), text = textOf(s);
  const item = html("div", { class: "item sentence" }, html("span", { class: "muted" }, ...search.phrase.mark(s.id), " "));
  const pieces = [];
  for (let i = 0, start = 0; i < tokens.length; ) {
    const root = s.r[i], member = members[s.m[i]];
    let run = tokens[i++];
    while (s.r[i] === root) run += tokens[i++];
    const end = start + run.length, wordsEnd = member ? start + run.trimEnd().length : start;
    if (member) {
      const kinds = ["word", s.r.indexOf(root) !== s.r.lastIndexOf(root) && "joined"].filter(Boolean).join(" ");
      const words = search.phrase.mark(text, start, wordsEnd);
      const piece = searchLink("classes", `class:${member.class}`, { class: kinds, style: colourOf(member.class), title: `class ${member.class}` },
        ...(isSought(member, search) ? [html("mark", {}, ...words)] : words));
      const light = (on) => pieces.forEach(([r, p]) => p.classList.toggle("lit", on && r === root));
      for (const event of ["pointerenter", "focus"]) piece.addEventListener(event, () => light(true));
      for (const event of ["pointerleave", "blur"]) piece.addEventListener(event, () => light(false));
      pieces.push([root, piece]);
      item.append(piece);
    }
    item.append(...search.phrase.mark(text, wordsEnd, end));
    start = end;
  }
  return item;
}

if (data.classes) {
  browse("classes", { pageSize: 8, keys: ["class"], find: findClasses, draw: drawClass });
  browse("sentences", { pageSize: 20, keys: ["class", "member"], find: findSentences, draw: drawSentence });
}
