/** Measures the stage, which is the one size container, for the container units that oldBrowsers.js rewrites. */
function measureStage() {
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const { style } = target as HTMLElement;
      style.setProperty("contain", "size layout style");
      style.setProperty("--cqw", `${contentRect.width / 100}px`);
      style.setProperty("--cqh", `${contentRect.height / 100}px`);
    }
  });
  let measured: Element | null = null;
  new MutationObserver(() => {
    const stage = document.querySelector(".stage");
    if (stage === measured) return;
    measured = stage;
    sizes.disconnect();
    if (stage) sizes.observe(stage);
  }).observe(document.body, { childList: true, subtree: true });
}

/** Supplies the CSS that the layout needs and an old browser lacks: container units in iOS 15, :has in Firefox 115. */
export async function standInForMissingCss() {
  if (!CSS.supports("width", "1cqw")) measureStage();
  if (!CSS.supports("selector(:has(a))")) (await import("css-has-pseudo/browser")).default(document);
}
