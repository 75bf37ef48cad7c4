/** Saves text as a file. The browser replaces characters that a file's name cannot hold. */
export function download(fileName: string, type: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}
