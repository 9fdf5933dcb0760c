/** Who is in a circle, and what they have lately done. */

import { api } from "#backend";
import { GuestLink, memberName, NameField, openRenaming, peopleIn } from "#features";
import { moment, t } from "#i18n";
import { tidyName } from "#model/names.js";
import {
  ask,
  Button,
  Card,
  closeDialogs,
  Fold,
  Form,
  IconButton,
  openDialog,
  openForm,
  Select,
} from "#ui";

/** @import { CircleProps, Command } from "./types.js" */

const ANNOUNCED = ["given", "taken_back", "invited"];
const NEWS_SECONDS = 14 * 24 * 3600;

/**
 * What everyone is told: who asks for a place, and who has been given one.
 * @param {CircleProps} props
 */
export function Announcements({ circle, command }) {
  const requests = circle.requests.map(({ id, member, code, may_grant, may_decline }) => {
    const answer = (/** @type {boolean} */ grant) =>
      command({ type: "answer", request: id, grant });
    return (
      <div class="note row" key={id}>
        <p>{t("circle.request", { name: memberName(circle, member), code })}</p>
        {may_decline && (
          <Button kind="small" label={t("request.no")} onClick={() => answer(false)} />
        )}
        {may_grant && (
          <Button kind="small primary" label={t("request.yes")} onClick={() => answer(true)} />
        )}
      </div>
    );
  });
  const given = circle.news.filter(
    ({ kind, at }) => ANNOUNCED.includes(kind) && Date.now() / 1000 - at < NEWS_SECONDS,
  );
  return [...requests, ...given.map((news) => <NewsLine circle={circle} news={news} />)];
}

/** @param {{circle: Api.Circle, news: Api.News}} props */
const NewsLine = ({ circle, news: { kind, member, by, at } }) => (
  <p class="muted">
    {moment(at)} ·{" "}
    {t(`circle.news.${kind}`, { name: memberName(circle, member), by: memberName(circle, by) })}
  </p>
);

/** @param {CircleProps} props */
export function Members(props) {
  const { circle, command } = props;
  const isOrganiser = circle.you === circle.organiser;
  const [withDevice, without] = [true, false].map((hasDevice) =>
    peopleIn(circle)
      .filter((one) => circle.members[one].has_device === hasDevice)
      .map((member) => <MemberRow key={member} member={member} {...props} />),
  );
  const openAdding = () =>
    openForm(
      t("circle.add"),
      { submit: ({ name }) => command({ type: "add", name }) },
      <p>{t("circle.add.text")}</p>,
      <NameField label={t("circle.member_name")} autofocus />,
    );
  return (
    <Card heading={t("circle.members")}>
      <ul class="rows">{withDevice}</ul>
      <Button icon="link" label={t("lobby.invite")} onClick={() => openInvitation(props)} />
      {(isOrganiser || without.length > 0) && (
        <Fold summary={t("circle.other_names")}>
          <ul class="rows">{without}</ul>
          {isOrganiser && (
            <Button kind="small" icon="plus" label={t("circle.add")} onClick={openAdding} />
          )}
        </Fold>
      )}
      <Fold summary={t("circle.news")}>
        {circle.news.map((news) => <NewsLine circle={circle} news={news} />).reverse()}
      </Fold>
    </Card>
  );
}

/** @param {CircleProps & {member: number}} props */
function MemberRow({ circle, command, member }) {
  const [name, isYou] = [memberName(circle, member), member === circle.you];
  const title = t("circle.leave");
  const text = t(circle.is_last ? "circle.leave.last" : "circle.leave.text");
  const leave = () => askThen({ title, text }, command, { type: "remove", member });
  const rename = () => openRenaming(name, (name) => command({ type: "rename", name }));
  return (
    <li>
      <strong>
        <bdi>{name}</bdi>
      </strong>
      {member === circle.organiser && <span class="muted">{t("circle.organiser")}</span>}
      {isYou && <IconButton icon="edit" label={t("menu.rename")} onClick={rename} />}
      {isYou && <IconButton icon="close" label={title} onClick={leave} />}
      {!isYou && circle.you === circle.organiser && (
        <IconButton
          icon="edit"
          label={t("circle.change", { name })}
          onClick={() => openMember({ circle, command }, member)}
        />
      )}
    </li>
  );
}

/** @type {(question: {title: string, text: string}, command: Command, wanted: Parameters<Command>[0]) => Promise<boolean>} */
async function askThen(question, command, wanted) {
  closeDialogs();
  const isSure = await ask(question);
  if (isSure) await command(wanted);
  return isSure;
}

/** @type {(props: CircleProps) => Promise<void>} */
async function openInvitation({ circle, command }) {
  const question = { title: t("circle.replace_link"), text: t("circle.replace_link.text") };
  const replace = async () =>
    (await askThen(question, command, { type: "replace_link" })) &&
    openInvitation({ circle, command });
  const request = () => api.circleLink({ circle: circle.id });
  openDialog(
    t("lobby.invite"),
    <p>{t("circle.link.text")}</p>,
    <GuestLink link={await request()} request={request} />,
    circle.you === circle.organiser && (
      <Button kind="quiet danger" label={question.title} onClick={replace} />
    ),
  );
}

/** @type {(props: CircleProps, member: number) => void} the organiser's ways to put a name right */
function openMember({ circle, command }, member) {
  const [name, { has_device }] = [memberName(circle, member), circle.members[member]];
  const others = peopleIn(circle).filter((one) => one !== member);
  const describe = (/** @type {number} */ one) => (one === member ? "" : memberName(circle, one));
  /** @param {Record<string, string>} values */
  const rename = (values) =>
    command({ type: "rename", member, name: tidyName(values.name) || name }).then(closeDialogs);

  /** @param {number} other */
  function merge(other) {
    // Someone with a device has chosen their own name, so that is the one to keep.
    const [gone, into] =
      has_device && !circle.members[other].has_device ? [other, member] : [member, other];
    const text = t("circle.merge.text", {
      name: memberName(circle, gone),
      other: memberName(circle, into),
    });
    return askThen({ title: t("circle.merge"), text }, command, {
      type: "merge",
      member: gone,
      into,
    });
  }

  const type = has_device ? "remove" : "erase";
  const removal = { title: t("lobby.remove", { name }), text: t(`circle.${type}.text`) };
  openDialog(
    name,
    !has_device && (
      <Form label={t("sheet.save")} onSubmit={rename}>
        <NameField label={t("circle.member_name")} value={name} />
      </Form>
    ),
    others.length > 0 && (
      <Select
        label={t("circle.same_as")}
        options={[member, ...others]}
        describe={describe}
        value={member}
        onChange={merge}
      />
    ),
    <Button
      kind="quiet danger"
      label={removal.title}
      onClick={() => askThen(removal, command, { type, member })}
    />,
  );
}
