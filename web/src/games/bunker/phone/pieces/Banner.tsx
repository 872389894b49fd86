import type { ComponentChildren } from "preact";
import { Icon } from "../../../../kit";
import { Picture } from "./Poster";
import "./banner.css";

interface Props {
  art?: string;
  icon?: string;
  subject?: string;
  title: string;
  children?: ComponentChildren;
}

/** A poster one line high, over what it is about. It is all spans, so that it can lie in a button. */
export function Banner({ art, icon, subject, title, children }: Props) {
  return (
    <span class="bp-banner bp-steel">
      {subject ? (
        <span class="bp-subject">
          <Icon name={subject} />
        </span>
      ) : (
        <Picture art={art} figure={icon && <Icon name={icon} />} />
      )}
      <span>
        <b class="display">{title}</b>
        {children}
      </span>
    </span>
  );
}
