// Televisions of 2020 run Chrome 68. These lists hold out what it cannot draw.
export default {
  rules: {
    "property-disallowed-list": [
      ["gap", "row-gap", "column-gap", "aspect-ratio", "translate", "rotate", "scale", "accent-color"],
      ["backdrop-filter", "text-wrap", /^inset/, /^container/, /^(margin|padding|border)-(inline|block)/],
    ].flat(),
    "function-disallowed-list": ["clamp", "min", "max", "color-mix", "oklch", "conic-gradient"],
    "selector-pseudo-class-disallowed-list": ["is", "has", "where"],
    "at-rule-disallowed-list": ["container", "layer", "property"],
    "unit-disallowed-list": ["dvh", "svh", "lvh", "cqw", "cqh", "lh"],
    "declaration-property-value-disallowed-list": {
      "overflow-wrap": ["anywhere"],
      "/^overflow/": ["clip"],
      // Not for Chrome's sake: a transition of everything delays the font sizes that a text is fitted by.
      transition: [/^(\d|all)/],
    },
    "declaration-block-no-duplicate-properties": [true, { ignore: ["consecutive-duplicates"] }],
    "no-duplicate-selectors": true,
    "property-no-unknown": true,
  },
};
