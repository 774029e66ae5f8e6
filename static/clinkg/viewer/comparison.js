// The earlier film beside this one, and what changed. The server writes both.

export class Comparison {
  pane = null;
  wanted = false;
  #changes = null;
  #loading;

  /** `makePane` brings a pane's element to life, and `updated` is told of every change. */
  constructor(root, { makePane, updated }) {
    Object.assign(this, { root, makePane, updated });
    root.addEventListener("change", ({ target }) => target.matches(".changes select") && this.#load(target.value));
  }

  toggle() {
    this.wanted = !this.wanted;
    if (this.wanted) return this.#load();
    this.#loading.abort();
    this.#replace(null, null);
  }

  refresh() {
    if (this.wanted) this.#load(this.#changes?.dataset.film);
  }

  /** The URL of the earlier film's heat map for a finding. */
  heatOf(name) {
    return [...(this.#changes?.querySelectorAll("data") ?? [])].find((data) => data.textContent === name)?.value;
  }

  async #load(film) {
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    const parts = document.createElement("template");
    try {
      const response = await fetch(this.root.dataset.comparison + (film ? `?film=${film}` : ""), { signal });
      if (!response.ok || response.redirected) throw new Error(`No comparison: ${response.status}`);
      parts.innerHTML = await response.text();
    } catch {
      if (signal.aborted) return;
      // What was on show may be out of date now, so it goes too.
      this.wanted = false;
      return this.#replace(null, null, "The comparison could not be loaded. Try again, or reload the page.");
    }
    this.#replace(...parts.content.children);
  }

  #replace(pane, changes, problem) {
    const hadFocus = this.#changes?.contains(document.activeElement);
    const scrolled = this.#changes?.scrollTop ?? 0;
    // The same film keeps its pixels and its window.
    if (pane?.dataset.levels !== this.pane?.element.dataset.levels) {
      this.pane?.close();
      if (pane) this.root.querySelector(".panes").append(pane);
      this.pane = pane && this.makePane(pane);
    }
    this.#changes?.remove();
    this.#changes = changes;
    if (changes) {
      this.root.querySelector(".stage").append(changes);
      changes.scrollTop = scrolled;
    }
    if (hadFocus) (changes?.querySelector("select") ?? changes ?? this.root.querySelector(".film")).focus();
    this.updated(problem);
  }
}
