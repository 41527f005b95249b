// Search, and rolling on tables. The page is whole without them. Words from the game go in only as text.
const byId = id => document.getElementById(id);
const {tables, rolls, words} = JSON.parse(byId("data").textContent);
const say = (key, fields) => words[key].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
const MOST_RESULTS = 60, MOST_TRIES = 100000;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

function light(elements) {
  document.querySelectorAll(".lit").forEach(it => it.classList.remove("lit"));
  elements.forEach(it => it?.classList.add("lit"));
}

// Search

const folded = text => text.normalize("NFD").replace(/[\p{M}\u00ad\u2060]/gu, "").toLowerCase()
  .replace(/[‘’]/g, "'").replace(/[“”„«»]/g, '"').replace(/[‑–−]/g, "-").replace(/(\d)[,.\s](?=\d{3}\b)/g, "$1");
let passages;

function readPassages() {
  let heading = "";
  const elements = document.querySelectorAll("main :is(h2, h3, h4, h5, h6, p, pre, tr)");
  return [...elements].filter(it => it.offsetParent && !it.closest(".back-to")).map(element => {
    const text = element.innerText.replace(/\s+/g, " ").trim(), isHeading = /^H/.test(element.tagName);
    if (isHeading) heading = text;
    return {element, text, heading, isHeading, own: folded(text), all: folded(`${heading} ${text}`)};
  });
}

function result({element, text, heading, isHeading, own}, wanted) {
  const start = Math.max(0, Math.min(...wanted.map(word => own.indexOf(word)).filter(at => at >= 0)) - 30);
  const excerpt = (start ? `…${text.slice(start).replace(/^\S* /, "")}` : text).replace(/^(.{110}\S*) .+/, "$1…");
  const onclick = () => {
    byId("results").hidden = true;
    light([element]);
    element.tabIndex = -1;
    element.focus({preventScroll: true});
    element.scrollIntoView({block: isHeading ? "start" : "center"});
  };
  return make("button", {onclick}, make("b", {}, heading), isHeading ? "" : excerpt);
}

function search() {
  const wanted = folded(byId("words").value).split(/\s+/).filter(Boolean);
  passages ??= readPassages();
  const found = passages.filter(it => wanted.every(word => it.all.includes(word)) && wanted.some(word => it.own.includes(word)));
  found.sort((a, b) => b.isHeading - a.isHeading);
  const count = make("p", {role: "status"}, say("web_found", {count: found.length}));
  byId("results").replaceChildren(count, ...found.slice(0, MOST_RESULTS).map(it => result(it, wanted)));
  byId("results").hidden = !wanted.length;
}

// Rolling

function rolled(die) {
  const chance = Math.random();
  if (typeof die === "number") return 1 + Math.floor(chance * die);
  const [results, limits] = die;
  return results.at(limits.findIndex(limit => chance < limit));
}

// A modifier can take a roll past the ends of the table, where the end rows then count.
function rowFor({rows}, total) {
  const distances = rows.map(([low, high]) => Math.max((low ?? total) - total, total - (high ?? total), 0));
  return distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
}

// Each gives the words of a result, and notes in `steps` what was rolled on the way.
function cellText(cell, steps) {
  return cell.map(part => typeof part === "string" ? part : part.roll ? rollText(part.roll, steps) : drawText(part, steps)).join("");
}

function rollText(name, steps) {
  const [dice, die] = rolls[name];
  if (!die) steps.push(say("web_roll_yourself", {dice}));
  if (!die) return dice;
  const text = String(rolled(die));
  if (text !== dice) steps.push(`${dice} → ${text}`);
  return text;
}

function drawText({draw, different}, steps) {
  const table = tables[draw], count = different ? rollText(different, steps) : 1, drawn = new Map();
  // Rows that say the same count as one.
  for (let tries = 0; drawn.size < Number(count) && tries < MOST_TRIES; tries++) {
    const total = rolled(table.die), cells = table.rows[rowFor(table, total)][2], key = JSON.stringify(cells);
    if (drawn.has(key)) continue;
    steps.push(`${table.title} (${table.dice}) → ${total}`);
    drawn.set(key, cellText(cells[0], steps));
  }
  if (drawn.size !== Number(count)) {
    const dice = say("roll_different_on", {count, table: table.title});
    steps.push(say("web_roll_yourself", {dice}));
    return dice;
  }
  const texts = [...drawn.values()], last = texts.pop() ?? "";
  return texts.length ? `${texts.join(", ")} ${words.and} ${last}` : last;
}

function roll(table, section, button, modifier = 0) {
  const face = rolled(table.die), at = rowFor(table, face + modifier), steps = [];
  const sum = modifier ? `${face} ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)} = ${face + modifier}` : face;
  const total = table.top != null && face >= table.top ? say("or_more", {number: sum}) : sum;
  const lines = table.rows[at][2].map((cell, column) => [table.labels[column], cellText(cell, steps)])
    .filter(([, text]) => text).map(([label, text], column) => make("p", {}, column ? `${say("label", {label})} ` : "", make("b", {}, text)));
  byId("outcome").replaceChildren(
    make("p", {className: "how"}, `${table.title} (${table.dice}) → ${total}`), ...lines, make("p", {className: "how"}, steps.join(" · ")));
  light([section.querySelectorAll(":scope > table:not(.square) > tbody > tr, :scope > .stat-block, :scope > .row-entry")[at]]);
  byId("modified").hidden = !table.modified;
  byId("modifier").value = modifier;
  byId("again").onclick = () => roll(table, section, button, Math.trunc(byId("modifier").value) || 0);
  byId("close").onclick = () => {
    byId("rolled").hidden = true;
    button.focus({preventScroll: true});
  };
  byId("rolled").hidden = false;
}

const byAnchor = new Map(Object.values(tables).map(table => [table.anchor, table]));
for (const section of document.querySelectorAll("section.table")) {
  const table = byAnchor.get(section.id);
  if (!table) continue;
  const button = make("button", {className: "roll-it"}, say("web_roll", {dice: table.dice}));
  section.classList.add("rollable");
  section.insertBefore(button, section.querySelector(":scope > :not(h3)"));
  section.onclick = ({target}) => {
    if (target !== button && (target.closest("a") || !target.closest("table, .stat-block, .row-entry") || String(getSelection()))) return;
    roll(table, section, button);
    if (table.modified) byId("again").focus({preventScroll: true});
  };
}

byId("words").hidden = false;
byId("words").oninput = byId("words").onfocus = search;
addEventListener("click", ({target}) => { byId("results").hidden ||= target !== byId("words"); });
addEventListener("keydown", event => {
  const {key, target} = event, results = [...byId("results").querySelectorAll("button")];
  if (key === "Escape") byId("results").hidden ? byId("rolled").hidden || byId("close").click() : byId("results").hidden = true;
  else if (key === "/" && target !== byId("words")) byId("words").focus();
  else if (key === "Enter" && target === byId("words")) results[0]?.click();
  else if (key === "Enter" && target === byId("modifier")) byId("again").click();
  else if (/^Arrow(Up|Down)/.test(key) && !byId("results").hidden) (results[results.indexOf(target) + (key === "ArrowUp" ? -1 : 1)] || byId("words")).focus();
  else return;
  event.preventDefault();
});
