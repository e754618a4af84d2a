// Starts a self-contained page. Its modules and its data are packed together (publishing/pages.py).
const sayTooOld = () => document.getElementById("too-old")?.removeAttribute("hidden");
if ("DecompressionStream" in window && HTMLScriptElement.supports?.("importmap")) {
  const packed = atob(document.getElementById("bundle")?.textContent ?? "");
  const bytes = Uint8Array.from(packed, (character) => character.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  new Response(unpacked)
    .json()
    .then(async ({ imports, entry, data }) => {
      document.head.append(Object.assign(document.createElement("script"), { type: "importmap", text: imports }));
      (await import(entry)).launch(data);
    })
    .catch((error) => {
      sayTooOld();
      throw error;
    });
} else sayTooOld();
