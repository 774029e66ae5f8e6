import cytoscape from "../vendor/cytoscape/cytoscape-3.35.1.esm.min.js";

const SHAPES = {
  disease: "ellipse", symptom: "triangle", finding: "diamond", inspection: "rectangle",
  drug: "hexagon", drug_class: "octagon", therapy: "pentagon", department: "barrel", anatomy: "rhomboid",
};
const container = document.querySelector("#picture");
const colour = (name) => getComputedStyle(container).getPropertyValue(`--${name}`).trim();
const text = { "text-background-color": colour("card"), "text-background-opacity": 0.85 };

const graph = cytoscape({
  container,
  elements: JSON.parse(document.querySelector("#elements").textContent),
  maxZoom: 1.6,
  layout: { name: "preset" },
  style: [
    { selector: "node", style: {
      ...text, label: "data(label)", shape: (node) => SHAPES[node.data("type")], width: 18, height: 18,
      "background-color": colour("quiet"), color: colour("text"), "font-size": 13,
      "text-wrap": "wrap", "text-max-width": 110, "text-valign": "bottom", "text-margin-y": 3,
    } },
    { selector: "node[?centre]", style: { "background-color": colour("accent"), width: 30, height: 30 } },
    { selector: "edge", style: {
      width: 1.2, "curve-style": "bezier", "line-color": colour("line"),
      "target-arrow-shape": "triangle", "target-arrow-color": colour("quiet"), "arrow-scale": 0.7,
    } },
    { selector: "edge.named", style: {
      ...text, label: "data(label)", color: colour("accent"), "font-size": 12, "text-rotation": "autorotate",
    } },
  ],
});

const centre = graph.nodes("[?centre]").first();
if (container.dataset.layout === "layers") {
  layers(centre);
} else {
  ring(centre, graph.nodes().not(centre));
}
graph.fit(undefined, 20);

/** A column for each distance from the start, since labels are wider than they are tall. */
function layers(start) {
  const columns = [];
  graph.elements().bfs({ roots: start, visit: (node, ...rest) => void (columns[rest.at(-1)] ??= []).push(node) });
  columns.forEach((nodes, x) =>
    nodes.forEach((node, y) => node.position({ x: 190 * x, y: 90 * (y - (nodes.length - 1) / 2) })));
}

/** Neighbours stay in their order, so each relation has its sector. Many take two rings. */
function ring(middle, nodes) {
  const { x, y } = middle.position();
  const radius = Math.max(150, nodes.length * 8);
  nodes.positions((_, at) => {
    const angle = (2 * Math.PI * at) / nodes.length;
    const distance = radius * (nodes.length > 12 && at % 2 ? 1.4 : 1);
    return { x: x + distance * Math.sin(angle), y: y - distance * Math.cos(angle) };
  });
}

graph.on("onetap", "node", async ({ target: node }) => {
  const link = Object.assign(document.createElement("a"), { href: node.data("url") });
  link.textContent = `Open ${node.data("label")} (${node.data("type").replace("_", " ")})`;
  document.querySelector("#chosen").replaceChildren(link);

  const response = await fetch(node.data("more"));
  if (response.redirected || !response.ok) return;
  const { elements } = await response.json();
  const added = graph.add(elements.filter(({ data }) => !graph.hasElementWithId(data.id)));
  if (added.nodes().nonempty()) {
    ring(node, added.nodes());
    graph.layout({ name: "cose", animate: false, nodeDimensionsIncludeLabels: true, idealEdgeLength: 110 }).run();
  }
});
graph.on("dbltap", "node", ({ target }) => location.assign(target.data("url")));
graph.on("mouseover", "node", ({ target }) => {
  graph.edges().removeClass("named");
  target.connectedEdges().addClass("named");
});
document.querySelector("#fit").addEventListener("click", () => graph.fit(undefined, 20));
