import type { ComponentChildren } from "preact";
import "./section.css";

interface Props {
  title: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ title, children }: Props) {
  return (
    <section class="stack bp-section">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Fold({ title, children }: Props) {
  return (
    <details class="bp-fold">
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}
