// Clang's package fetches its own parts. It gets them from here, so import this before it.

export const served = new Map<string, Uint8Array<ArrayBuffer>>();

globalThis.fetch = (address) => {
  const name = (address as URL).pathname.slice(1);
  const body = served.get(name);
  served.delete(name);
  return Promise.resolve(new Response(body, { headers: { "content-type": "application/wasm" } }));
};
