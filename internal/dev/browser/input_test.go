package browser

import "testing"

func TestKeys(t *testing.T) {
	p := openTestPage(t, Options{})
	must(t, p.Keys("w", "Space", "ArrowUp", "Enter", "Escape", "Tab", "1", "Shift+d"))
	wantValue(t, p, "keys", []string{
		"w|KeyW|false", " |Space|false", "ArrowUp|ArrowUp|false", "Enter|Enter|false", "Escape|Escape|false",
		"Tab|Tab|false", "1|Digit1|false", "Shift|ShiftLeft|true", "D|KeyD|true",
	})
	wantError(t, p.Keys("Jump"), `no key is named "Jump"`)
}

func TestControlKeyTypesNothing(t *testing.T) {
	p := openTestPage(t, Options{})
	must(t, p.Press("#name"))
	must(t, p.Eval(`onkeydown = (e) => { window.held = e.ctrlKey }`, nil))
	must(t, p.ControlKey("b"))
	wantValue(t, p, "keys", []string{"Control|ControlLeft|false", "b|KeyB|false"})
	wantValue(t, p, "held", true)
	wantValue(t, p, `document.querySelector("#name").value`, "")
	wantError(t, p.ControlKey("Jump"), `no key is named "Jump"`)
}

func TestForeignKey(t *testing.T) {
	p := openTestPage(t, Options{})
	must(t, p.ForeignKey("KeyW", 'z'))
	wantValue(t, p, "keys", []string{"z|KeyW|false"})
	wantError(t, p.ForeignKey("KeyW", 'ц'), "no key types 'ц'")
}

func TestTap(t *testing.T) {
	p := openTestPage(t, Options{})
	must(t, p.Eval("window.touches = [];"+
		"onpointerdown = onpointerup = (e) => touches.push(`${e.type} ${e.pointerType} ${e.x},${e.y}`)", nil))
	must(t, p.Tap(300, 200))
	must(t, p.WaitFor("touches.length === 2"))
	wantValue(t, p, "touches", []string{"pointerdown touch 300,200", "pointerup touch 300,200"})
}

func TestType(t *testing.T) {
	p := openTestPage(t, Options{})
	const text = "Go left, Zoë? ā 🔑"
	must(t, p.Press("#name"))
	must(t, p.Type(text))
	wantValue(t, p, `document.querySelector("#name").value`, text)
}

func TestMouse(t *testing.T) {
	p := openTestPage(t, Options{})
	must(t, p.Hover(300, 200))
	must(t, p.Click(310, 210))
	must(t, p.RightClick(320, 220))
	wantValue(t, p, "mouse", []string{
		"mousemove 0 300,200",
		"mousemove 0 310,210", "mousedown 1 310,210",
		"mousemove 0 320,220", "mousedown 2 320,220",
	})
}

func TestPressNeedsTheElementWithinReach(t *testing.T) {
	p := openTestPage(t, Options{})
	must(t, p.Eval(`ring.hidden = true; setTimeout(() => { ring.hidden = false }, 200)`, nil))
	must(t, p.Press("#ring"))
	wantValue(t, p, "document.activeElement.id", "ring")
	wantError(t, p.Press("#covered"), `covered by <div id="cover"`)
}

func TestPressWaitsForAControlToBeEnabled(t *testing.T) {
	p := openTestPage(t, Options{})
	must(t, p.Eval(`ring.disabled = true; ring.onclick = () => { window.rung = true };
		setTimeout(() => { ring.disabled = false }, 500)`, nil))
	must(t, p.Press("#ring"))
	wantValue(t, p, `"rung" in window`, true)
}
