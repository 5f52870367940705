import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  handle: (event: WindowEventMap[Name]) => void,
) {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    const listener = (event: WindowEventMap[Name]) => latest.current(event);
    window.addEventListener(name, listener);
    return () => window.removeEventListener(name, listener);
  }, [name]);
}

/** Calls `act` once, `delay` ms after `step` last changed. A null delay waits for ever. */
export function useTimeout(act: () => void, delay: number | null, step?: unknown) {
  const latest = useRef(act);
  latest.current = act;
  useLayoutEffect(() => {
    if (delay === null) return;
    const timer = setTimeout(() => latest.current(), delay);
    return () => clearTimeout(timer);
  }, [delay, step]);
}

/** The element's last visible size. */
export function useSize(element: RefObject<Element>) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = target;
      if (width > 0) setSize({ width, height });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Frees an object of the engine's when it is replaced. */
export function useDeleteLater(object: { delete(): void } | undefined) {
  useEffect(() => () => object?.delete(), [object]);
}

/** Scrolls the element into view whenever there is a new `occasion`, other than undefined. */
export function useReveal(element: RefObject<Element>, occasion: unknown) {
  const last = useRef(occasion);
  useEffect(() => {
    if (occasion !== undefined && occasion !== last.current) {
      element.current?.scrollIntoView({ block: "nearest" });
    }
    last.current = occasion;
  }, [element, occasion]);
}
