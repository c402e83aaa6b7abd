// A button with data-keys="Ctrl+Enter" is pressed by those keys, wherever the focus is.
addEventListener("keydown", (event) => {
  const keys = `${event.ctrlKey || event.metaKey ? "Ctrl+" : ""}${event.altKey ? "Alt+" : ""}${event.key}`;
  const button = [...document.querySelectorAll("[data-keys]")].find((each) => each.dataset.keys === keys);
  if (!button) return;
  event.preventDefault();
  event.stopPropagation();
  button.click();
}, true);

function goToLine(id, number) {
  const editor = getElement(id)?.editor;
  if (!editor) return;
  const line = editor.state.doc.line(Math.max(1, Math.min(number, editor.state.doc.lines)));
  editor.dispatch({ selection: { anchor: line.from }, scrollIntoView: true });
  editor.focus();
}
