// Lists the serious and critical violations that axe-core, which must be loaded, finds in the page.
(async () => {
  const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map((node) => `${node.target} breaks ${id}. ${node.failureSummary}`));
})();
