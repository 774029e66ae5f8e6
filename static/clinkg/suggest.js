const PAUSE_MS = 120;

for (const input of document.querySelectorAll("input[data-suggest]")) {
  const list = Object.assign(document.createElement("datalist"), { id: `${input.id}-suggestions` });
  input.after(list);
  input.setAttribute("list", list.id);

  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(async () => {
      const q = input.value;
      const response = await fetch(`${input.dataset.suggest}?${new URLSearchParams({ q })}`);
      if (response.redirected || !response.ok) return;
      const { names } = await response.json();
      // A browser hides the options that lack the typed text, which a match by synonym does.
      const label = (name) => (name.toLowerCase().includes(q.toLowerCase()) ? name : q);
      if (q === input.value) list.replaceChildren(...names.map((n) => new Option(label(n), n)));
    }, PAUSE_MS);
  });
}
