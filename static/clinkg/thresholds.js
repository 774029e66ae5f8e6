const percent = (share) => `${Number((100 * share).toPrecision(share < 0.99 ? 2 : 3))}%`;

for (const slider of document.querySelectorAll("input[type=range]")) {
  const figure = slider.closest("figure");
  const curve = JSON.parse(figure.querySelector("script").textContent);
  const show = () => {
    const [threshold, sensitivity, specificity] = curve[slider.value];
    const marker = figure.querySelector(".marker");
    marker.setAttribute("cx", 100 * (1 - specificity));
    marker.setAttribute("cy", 100 * (1 - sensitivity));
    const words = `Flagged from ${percent(threshold)}\nSensitivity ${percent(sensitivity)}\nSpecificity ${percent(specificity)}`;
    figure.querySelector("output").textContent = words;
    slider.setAttribute("aria-valuetext", words);
  };
  slider.addEventListener("input", show);
  show();
}
