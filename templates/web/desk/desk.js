// Sends each form without leaving the page, so that nothing typed is ever lost, and shows what comes back.
const MOST_BYTES = 5_000_000;
const tokenIn = page => page.querySelector("meta[name=token]").content;
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
let token = tokenIn(document), unsaved = false;

// An address such as /#GAME/rulebook means the preview.
if (location.pathname === "/" && location.hash.length > 1 && !document.getElementById(location.hash.slice(1)))
  location.replace(`/preview${location.hash}`);

// "Saved" is true only of the page as it was opened.
const address = new URL(location);
address.searchParams.delete("saved");
history.replaceState(null, "", address);

function valuesOf(form) {
  const borrowed = form.querySelector("[data-borrow]")?.dataset.borrow.split(" ") ?? [];
  const others = [...new FormData(document.forms[0])].filter(([name]) => borrowed.includes(name));
  return Object.fromEntries([...others, ...new FormData(form)].filter(([, value]) => typeof value === "string"));
}

async function uploadsOf(form) {
  const uploads = {};
  for (const {name, files: [file]} of form.querySelectorAll("[type=file]")) {
    if (!file) continue;
    const refuse = message => { throw {mistakes: [[name, message]]}; };
    if (file.size > MOST_BYTES) refuse(`This file is larger than the limit of ${MOST_BYTES / 1e6} MB.`);
    const reader = new FileReader();
    await new Promise(done => { reader.onloadend = done; reader.readAsDataURL(file); });
    if (reader.error) refuse("This file has changed, or cannot be read. Choose it again.");
    uploads[name] = [file.name, reader.result.split(",")[1] ?? ""];
  }
  return uploads;
}

// The server sends lines of JSON: any number that tell of progress, and then the answer.
async function send(form, action, {signal, uploads, onProgress} = {}) {
  const body = JSON.stringify({action, values: valuesOf(form), uploads});
  const post = () => fetch(address, {method: "POST", headers: {"X-Token": token}, body, signal});
  let response = await post();
  if (response.status === 403) {  // Dicepress has been started again, with a new token.
    token = tokenIn(new DOMParser().parseFromString(await (await fetch(address)).text(), "text/html"));
    response = await post();
  }
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let text = "", piece; !(piece = await reader.read()).done || text;) {
    const lines = (text + (piece.value ?? "\n")).split("\n");
    text = lines.pop();
    for (const report of lines.map(JSON.parse)) {
      if (!report.progress) return report;
      onProgress(...report.progress);
    }
  }
  throw new Error("No answer came.");
}

function clearMistakes(form) {
  form.querySelectorAll(".error").forEach(it => it.remove());
  for (const control of form.querySelectorAll("[aria-invalid]")) {
    control.removeAttribute("aria-invalid");
    control.setAttribute("aria-describedby", `hint-${control.name}`);
  }
}

function showMistakes(form, mistakes) {
  const controls = [...form.querySelectorAll("input:not([type=hidden]), select, textarea, [data-field]")];
  const named = name => controls.find(it => (it.name ?? it.dataset.field) === name);
  const faulty = mistakes.map(([name, textContent], number) => {
    const control = named(name) ?? named(""), field = control.closest(".field"), id = `mistake-${Date.now()}-${number}`;
    if (control.closest(".spare")) form.spare.checked = true;
    (field.querySelector("[data-mistakes]") ?? field).append(element("p", {className: "error", id, textContent}));
    control.setAttribute("aria-invalid", true);
    control.setAttribute("aria-describedby", `${control.getAttribute("aria-describedby") ?? ""} ${id}`);
    control.closest("details")?.setAttribute("open", "");
    return control;
  });
  const first = controls.find(it => faulty.includes(it));
  first.focus();
  first.scrollIntoView({block: "center"});
}

function showAnswer(form, answer) {
  const place = form.querySelector(".answer");
  if (answer.mistakes.length) return showMistakes(form, answer.mistakes);
  if (answer.go) {
    unsaved = false;
    return location.assign(answer.go);
  }
  place.innerHTML = answer.html;  // The server has escaped all that the user typed.
  if (place.querySelector(".good")) unsaved = false;
  place.setAttribute("aria-live", "polite");
  place.scrollIntoView({block: place.offsetHeight < innerHeight / 2 ? "nearest" : "start"});
}

async function submit(form, button) {
  const working = form.querySelector(".working"), [bar, status, cancel] = working.children, job = new AbortController();
  const onProgress = (done, total) => {
    working.hidden = false;
    total ? Object.assign(bar, {max: total, value: done}) : bar.removeAttribute("value");
    status.textContent = total ? `Working: ${done} of ${total} done` : "Working…";
  };
  cancel.onclick = () => job.abort();
  form.onkeydown = event => { if (event.key === "Escape") job.abort(); };
  form.ariaBusy = true;
  clearMistakes(form);
  form.querySelector(".answer").replaceChildren();
  try {
    showAnswer(form, await send(form, button.value, {signal: job.signal, uploads: await uploadsOf(form), onProgress}));
  } catch (error) {
    if (job.signal.aborted) form.querySelector(".answer").append(element("p", {className: "note", textContent: "Cancelled."}));
    else showMistakes(form, error.mistakes ?? [["", "Dicepress is not answering. Is it still running? What you typed is still here."]]);
  }
  if (document.activeElement === cancel) button.focus();
  working.hidden = true;
  form.ariaBusy = null;
}

// Totals that follow the typing. One question is asked at a time, and the last one always.
function keepRunning(form) {
  let asking = false, changed = false;
  async function ask() {
    changed = true;
    while (changed && !asking) {
      [asking, changed] = [true, false];
      const answer = await send(form, "running").catch(() => ({}));
      form.querySelector(".running").innerHTML = answer.html ?? "";
      for (const it of form.querySelectorAll("output")) it.value = answer.cells?.[it.name] ?? "";
      for (const it of form.querySelectorAll("[data-filled]")) it.placeholder = answer.cells?.[it.name] ?? "";
      asking = false;
    }
  }
  form.addEventListener("input", ask);
  ask();
}

function addRow(form) {
  const rows = form.querySelector("table").tBodies, last = rows[rows.length - 1], row = last.cloneNode(true);
  clearMistakes(row);
  for (const it of [row, ...row.querySelectorAll("[name]")]) {
    for (const attribute of it.attributes)
      if (/^(id|name|aria-label|data-field)$/.test(attribute.name)) attribute.value = attribute.value.replace(/\d+/, rows.length + 1);
    if (it.name) it.value = "";
  }
  last.after(row);
  row.querySelector("input, select").focus();
}

for (const form of document.forms) {
  form.onsubmit = event => {
    event.preventDefault();
    if (!form.ariaBusy && event.submitter) submit(form, event.submitter);
  };
  const showChosen = () => form.querySelectorAll("[data-when-what]").forEach(it => { it.hidden = it.dataset.whenWhat !== form.what.value; });
  form.addEventListener("input", () => {
    showChosen();
    unsaved ||= Boolean(form.querySelector("button[value=save]"));
    Object.assign(document.querySelector(".saved") ?? {}, {className: "note", textContent: "There are changes to save."});
  });
  showChosen();
  form.querySelector(".add-row")?.addEventListener("click", () => addRow(form));
  if ("running" in form.dataset) keepRunning(form);
}
onbeforeunload = event => { if (unsaved) event.preventDefault(); };
