// Clang's package fetches its own parts. It gets them from here, so import this before it.

export const served = new Map<string, ReadableStream<Uint8Array>>();

export function take(name: string) {
  const body = served.get(name);
  served.delete(name);
  return new Response(body, { headers: { "content-type": "application/wasm" } });
}

globalThis.fetch = (address) => Promise.resolve(take((address as URL).pathname.slice(1)));
