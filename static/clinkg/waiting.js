const card = document.querySelector("#waiting");
const SLOW_MS = 15000;

async function pending() {
  try {
    const response = await fetch(card.dataset.statusUrl);
    if (response.redirected) return false;
    return (await response.json()).pending;
  } catch {
    return true; // the server may be restarting
  }
}

for (let pause = 40; await pending(); pause = Math.min(pause * 1.2, 2000)) {
  if (performance.now() > SLOW_MS) {
    card.querySelector("[role=status]").textContent =
      "This is taking longer than usual. The request is saved, and will be assessed when a worker is free.";
  }
  await new Promise((resolve) => setTimeout(resolve, pause));
}
location.reload();
