import type { ComponentChildren } from "preact";
import type { CouncilOption, CouncilView } from "../../../../generated/bunker";
import { classes, Icon, Name, Token, t } from "../../../../kit";
import { iconOf } from "../../parts";
import { Fit } from "../Fit";
import { Crowd } from "../People";
import "./posts.css";

export function Council({ council }: { council: CouncilView }) {
  const { finding, question, warning, options } = council;
  const admissions = options.filter(({ admit }) => admit);
  return (
    <div class={classes("bs-deck bs-council", !finding && "bs-payment")}>
      <Fit largest={1.5} class="bs-question">
        <h2>
          {finding && <span>{finding.title}. </span>}
          {finding ? question : t("bs-how-to-pay")}
          {!finding && council.helpers.map((id) => <Token key={id} id={id} />)}
        </h2>
        {finding && <p class="bs-spare">{finding.story}</p>}
        <p class="bs-stakes">{warning}</p>
      </Fit>
      <div class="bs-posts">
        {admissions.length > 0 && (
          <Answer icon="entry-door" title={t("bs-admit")} options={admissions}>
            {admissions.map(({ id, voters }) => (
              <span key={id} class="bs-member bs-spare">
                <Token id={id} /> <Name id={id} class="bs-one-line" /> <b>{voters.length}</b>
              </span>
            ))}
          </Answer>
        )}
        {options
          .filter(({ admit }) => !admit)
          .map((option) => (
            <Answer
              key={option.id}
              icon={iconOf(option.cost ?? "cancel")}
              title={option.text}
              options={[option]}
            />
          ))}
      </div>
    </div>
  );
}

interface AnswerProps {
  icon: string;
  title: string;
  /** Votes to admit are pooled, so one answer may stand for several options. */
  options: CouncilOption[];
  children?: ComponentChildren;
}

function Answer({ icon, title, options, children }: AnswerProps) {
  const voters = ([] as string[]).concat(...options.map((option) => option.voters));
  return (
    <section class="bs-post bs-answer">
      <Fit largest={1.375}>
        <h3>
          <Icon name={icon} /> {title}
        </h3>
        {children}
        <p class={children ? "bs-spare" : undefined}>{options[0]?.about}</p>
      </Fit>
      <Crowd ids={voters} few={3} largest={1.25} />
      <b key={voters.length} class="bs-total">
        {voters.length}
      </b>
    </section>
  );
}
