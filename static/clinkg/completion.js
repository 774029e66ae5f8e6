// An ARIA combobox that completes the last of a field's comma-separated names.
const PAUSE_MS = 60;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

async function completions(input, q) {
  const csrfmiddlewaretoken = document.querySelector("[name=csrfmiddlewaretoken]").value;
  const body = new URLSearchParams({ q, list: input.dataset.list, csrfmiddlewaretoken });
  const response = await fetch(input.dataset.completions, { method: "POST", body }).catch(() => null);
  return response?.ok && !response.redirected ? (await response.json()).completions : [];
}

function complete(input) {
  const list = element("ul", { id: `${input.id}-completions`, className: "completions", role: "listbox", ariaLabel: "Suggestions" });
  const options = () => [...list.children];
  const active = () => list.querySelector("[aria-selected=true]");
  let timer;

  function offer(found) {
    const option = ({ name, matched }, at) =>
      element("li", { id: `${list.id}-${at}`, role: "option", title: name }, name, element("small", {}, matched));
    list.replaceChildren(...found.map(option));
    list.hidden = !found.length;
    input.ariaExpanded = !list.hidden;
    input.removeAttribute("aria-activedescendant");
  }

  function close() {
    clearTimeout(timer);
    timer = null;
    offer([]);
  }

  function choose(option) {
    const submits = "submit" in input.dataset;
    input.value = input.value.replace(/[^,]*$/, (_, at) => `${at ? " " : ""}${option.title}${submits ? "" : ", "}`);
    close();
    if (submits) input.form.requestSubmit();
  }

  function move(step) {
    const next = options().at(active() ? (options().indexOf(active()) + step) % options().length : Math.min(step, 0));
    for (const option of options()) option.ariaSelected = option === next;
    input.setAttribute("aria-activedescendant", next.id);
  }

  Object.assign(input, { role: "combobox", ariaAutoComplete: "list", autocomplete: "off", spellcheck: false });
  input.setAttribute("aria-controls", list.id);
  input.after(list);
  close();

  input.addEventListener("input", () => {
    close(); // so that Enter never takes a suggestion for what was typed before
    const own = (timer = setTimeout(async () => {
      const found = await completions(input, input.value.split(",").at(-1));
      if (timer === own) offer(found);
    }, PAUSE_MS));
  });
  input.addEventListener("keydown", (event) => {
    if (list.hidden) return;
    if (event.key === "ArrowDown" || event.key === "ArrowUp") move(event.key === "ArrowDown" ? 1 : -1);
    else if (event.key === "Enter" && active()) choose(active());
    else if (event.key === "Escape") close();
    else return;
    event.preventDefault();
  });
  input.addEventListener("blur", close);
  input.form.addEventListener("submit", close);
  list.addEventListener("mousedown", (event) => event.preventDefault()); // the field keeps the focus
  list.addEventListener("click", ({ target }) => target.closest("li") && choose(target.closest("li")));
}

document.querySelectorAll("input[data-completions]").forEach(complete);
