/** A few large figures, each over its name. */

/** @param {{of: [name: string, value: Children][]}} props */
export const Figures = ({ of }) => (
  <dl class="statistics">
    {of.map(([name, value]) => (
      <div>
        <dt class="muted">{name}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
