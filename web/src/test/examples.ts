import brute from "../../../examples/best-sum/brute.cpp";
import generator from "../../../examples/best-sum/gen.cpp";
import bestSum from "../../../examples/best-sum/my.cpp";
import faulty from "../../examples/faulty.cpp";

export const GAME_EXAMPLE = { name: "example.cpp", text: faulty };
export const OWN_EXAMPLE = {
  source: { name: "best-sum.cpp", text: bestSum },
  trusted: { name: "brute.cpp", text: brute },
  generator: { name: "gen.cpp", text: generator },
};

export const isExample = (source: string) =>
  [GAME_EXAMPLE, ...Object.values(OWN_EXAMPLE)].some(({ text }) => text === source);
