export * as d100 from "./d100/public-rules";
export * as metal from "./metal/public-rules";
