import { useEditorContext } from "@graphiql/react";
import { useEffect } from "react";

/** Names GraphiQL's editors, fits their lines to a narrow screen, and lets the keyboard scroll them and leave them. */
export function AccessibleEditors() {
  const { queryEditor, variableEditor, headerEditor, responseEditor } = useEditorContext({ nonNull: true });

  useEffect(() => {
    const editors = {
      Operations: queryEditor,
      Variables: variableEditor,
      Headers: headerEditor,
      Result: responseEditor,
    };
    for (const [label, editor] of Object.entries(editors)) {
      if (!editor) continue;
      editor.setOption("screenReaderLabel", label);
      editor.setOption("extraKeys", { ...Object(editor.getOption("extraKeys")), Tab: false, "Shift-Tab": false });
      editor.setOption("lineWrapping", true);
      editor.getScrollerElement().tabIndex = 0;
    }
  }, [queryEditor, variableEditor, headerEditor, responseEditor]);

  return null;
}
