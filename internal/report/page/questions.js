
// The test questions and the learned words of a question run.

// Steps of the golden angle keep neighbouring symbols far apart in colour.
const symbolColour = (i) => `hsl(${Math.round(i * 137.508 + 205) % 360} 75% 90%)`;

// drawTree sets each symbol under its words, with an arrow to each of its arguments.
function drawTree({ tokens, links }) {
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
    parts.push(svg("rect", { x, y: 0, width, height: boxBottom, rx: 5, fill: symbolColour(i) }),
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

// drawPhrases sets under each run of words what it was read as. With no arrows to draw, it can wrap.
function drawPhrases({ tokens, links, unknown }) {
  const line = html("div", { class: "alignment phrases" });
  for (let start = 0, end = 1; start < tokens.length; start = end++) {
    const own = [];
    for (let t = start; t < end; t++) {
      own.push(...links.filter((link) => link.start === t));
      end = Math.max(end, ...own.map((link) => link.end));
    }
    const words = html("span", {}, tokens.slice(start, end).join(" "));
    const notes = own.map((link) => html("span", { class: "symbol" }, link.symbol));
    if (tokens.slice(start, end).some((token) => unknown?.includes(token))) {
      notes.push(html("span", { class: "unknown" }, own.length > 0 ? "a guess" : "not understood"));
    }
    line.append(html("span", own.length > 0 ? { style: `background: ${symbolColour(links.indexOf(own[0]))}` } : {}, words, ...notes));
  }
  return line;
}

function drawAnswer({ columns, rows, total }) {
  if (total === 0) return html("span", { class: "muted" }, "no rows");
  const row = (tag, cells) => html("tr", {}, ...cells.map((cell) => html(tag, {}, cell)));
  const table = html("table", { class: "answer" },
    html("thead", {}, ...(columns ? [row("th", columns)] : [])), html("tbody", {}, ...rows.map((cells) => row("td", cells))));
  const rest = total > rows.length ? [html("span", { class: "muted" }, `and ${count(total - rows.length)} more`)] : [];
  return html("div", { class: "scroll" }, table, ...rest);
}

function drawQuestion(q, { phrase }) {
  const code = (text) => text && html("code", {}, ...phrase.mark(text));
  const fields = [
    ["no parse", q.error],
    ["reading", q.reading && html("span", {}, ...phrase.mark(q.reading))],
    ["in doubt", q.doubt],
    ["SQL", code(q.sql)],
    ["form", code(q.form)],
    ["gold form", code(q.gold)],
    ["untrained", code(q.untrained)],
    ["answer", q.answer && drawAnswer(q.answer)],
    ["gold answer", q.goldAnswer && drawAnswer(q.goldAnswer)],
  ].filter(([, content]) => content);
  const notes = [`confidence ${q.confidence.toFixed(2)}`, q.unsure && "unsure", q.right && q.kind, q.change].filter(Boolean);
  const badge = html("span", { class: "badge", "data-verdict": q.right ? "right" : "wrong" }, q.right ? "right" : q.kind);
  const drawing = q.links?.some((link) => link.head >= 0) ? drawTree : drawPhrases;
  return html("div", { class: "item" },
    html("p", {}, badge, " ", html("b", {}, ...phrase.mark(q.question)), " ", html("span", { class: "muted" }, notes.join(" · "))),
    ...(q.links?.length ? [drawing(q)] : []),
    html("dl", {}, ...fields.flatMap(([label, content]) => [html("dt", {}, label), html("dd", { "data-field": label }, content)])));
}

if (data.questions) {
  const kinds = [...new Set(data.questions.map((q) => q.kind).filter(Boolean))].sort();
  const texts = (q) => [q.question, q.reading, q.sql, q.form, q.gold, q.untrained, q.kind].filter(Boolean);
  browse("questions", {
    pageSize: 8,
    find: (questions, { phrase }) => questions.filter((q) => texts(q).some((text) => phrase.isIn(text))),
    draw: drawQuestion,
    filters: [
      ["all, errors first", () => true],
      ["errors", (q) => !q.right],
      ["right", (q) => q.right],
      ["unsure", (q) => q.unsure],
      ["changed by training", (q) => q.change],
      ...kinds.map((kind) => [kind, (q) => q.kind === kind]),
    ],
  });
}

if (data.words) {
  browse("words", {
    pageSize: 30,
    find: (words, { phrase }) => words.filter((w) => phrase.isIn(w.word) || phrase.isIn(w.symbol)),
    draw: (w, { phrase }) => html("div", { class: "item" },
      html("p", {}, html("b", {}, ...phrase.mark(w.word)), " ", html("code", {}, ...phrase.mark(w.symbol)), html("span", { class: "muted" }, ` ${w.weight}, ${w.how}`)),
      ...w.examples.map((example) => html("p", { class: "muted" }, example))),
  });
}
