type Editor = { getValue: () => string; setValue: (text: string) => void } | null;

/** The object in the Variables or Headers editor, or undefined while what is being typed is no JSON. */
export function contentOf(editor: Editor): Record<string, unknown> | undefined {
  try {
    return Object(JSON.parse(editor?.getValue() || "{}"));
  } catch {
    return undefined;
  }
}

/** Sets some keys and keeps the others. An undefined value removes its key. */
export function amend(editor: Editor, change: object) {
  const content = contentOf(editor);
  if (content) editor?.setValue(JSON.stringify({ ...content, ...change }, null, 2));
}
