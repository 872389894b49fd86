import { Icon } from "./Icon";
import "./tabs.css";

export interface TabLabel {
  id: string;
  label: string;
  icon?: string;
  /** How much is new there. */
  badge?: number;
}

interface Props {
  tabs: readonly TabLabel[];
  current: string;
  onPick: (id: string) => void;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs({ tabs, current, onPick }: Props) {
  const onArrow = (event: KeyboardEvent, from: number) => {
    const step = STEPS[event.key];
    if (!step) return;
    const row = (event.currentTarget as HTMLElement).parentElement;
    const next = row?.children[(from + step + tabs.length) % tabs.length] as HTMLElement;
    next.focus();
    next.click();
  };
  return (
    <div class="tabs" role="tablist">
      {tabs.map(({ id, label, icon, badge }, index) => (
        <button
          key={id}
          type="button"
          class="tab"
          role="tab"
          aria-selected={id === current}
          onClick={() => onPick(id)}
          onKeyDown={(event) => onArrow(event, index)}
        >
          {icon && <Icon name={icon} />}
          <span>{label}</span>
          {badge ? <span class="tab-badge">{badge}</span> : null}
        </button>
      ))}
    </div>
  );
}
