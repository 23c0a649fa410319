// Lists the controls that take the second half of a double press which began on something else, or that miss a
// press which they should take. The presses are caught on their way down the page, so no control acts on them.
(() => {
  const faults = [];
  const decoy = document.body.appendChild(document.createElement("button"));
  const kinds = ["pointerdown", "mousedown", "pointerup", "click", "keydown", "keyup"];
  let arrived = 0;
  const intercept = (event) => {
    arrived++;
    event.stopPropagation();
    event.preventDefault();
  };
  for (const kind of kinds) document.addEventListener(kind, intercept, true);

  /** @type {(element: Element, events: Event[]) => string} */
  function send(element, events) {
    arrived = 0;
    for (const event of events) element.dispatchEvent(event);
    return { 0: "dropped", [events.length]: "taken" }[arrived] ?? "half taken";
  }
  const common = { bubbles: true, cancelable: true };
  const pointer = (pointerType, clientX = 100) =>
    kinds.slice(0, 4).map((kind) => new PointerEvent(kind, { ...common, pointerType, clientX, isPrimary: true, detail: 1 }));
  const key = (name, repeat = false) => kinds.slice(4).map((kind) => new KeyboardEvent(kind, { ...common, key: name, repeat }));

  // Each case is what the first press lands on, the two presses, and what should become of the second.
  const cases = (control) => ({
    "a double click": [decoy, pointer("mouse"), pointer("mouse", 103), "dropped"],
    "a double tap": [decoy, pointer("touch"), pointer("touch", 120), "dropped"],
    "a double Enter": [decoy, key("Enter"), key("Enter"), "dropped"],
    "a held Space": [decoy, key(" "), key(" ", true), "dropped"],
    "a click after one elsewhere": [decoy, pointer("mouse"), pointer("mouse", 150), "taken"],
    "its own second click": [control, pointer("mouse"), pointer("mouse"), "taken"],
    "its own second Enter": [control, key("Enter"), key("Enter"), "taken"],
  });
  const reset = () => send(decoy, key("Shift"));

  const controls = [...document.querySelectorAll("#hud :is(button, a, summary, input, select, #board)")];
  if (controls.length === 0) faults.push("the page has no control");
  for (const control of controls) {
    for (const [name, [first, firstPress, secondPress, want]] of Object.entries(cases(control))) {
      reset();
      send(first, firstPress);
      const got = send(control, secondPress);
      if (got !== want) faults.push(`${name} on ${control.id || control.textContent} is ${got}`);
    }
  }

  reset();
  for (const kind of kinds) document.removeEventListener(kind, intercept, true);
  decoy.remove();
  return faults;
})();
