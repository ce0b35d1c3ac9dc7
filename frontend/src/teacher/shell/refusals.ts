import { useTableRefusal } from "../../datasets/refusals";
import { useRefusal } from "../../i18n/refusals";
import { defineTexts } from "../../i18n/texts";
import { useFileRefusal } from "../../printing/refusals";

const en = {
  csrf: "This page is out of date. Load it again.",
  wrong_password: "The name or the password is wrong.",
  wrong_current_password: "That is not your current password.",
  weak_password: "Choose a password of at least 8 characters that is not a common one.",
  link_used: "This link has been used or has expired. Ask for a new one.",
  name_taken: "Another teacher has this name.",
  admins_only: "Only an administrator may do this.",
  own_account: "Another administrator has to do this for your account.",
  nickname_taken: "That group already has a pupil of this name.",
  revealed: "The test cards are revealed, so this needs a new round.",
  no_cards_left: "The pupils have seen every card of this dataset, so no new test can be dealt.",
  no_training_cards: "That would leave no training cards.",
  no_features: "This dataset has no column that a tree could ask about.",
  too_many_labels: "This column has too many different values to be the labels.",
  group_in_use: "This group has pupils, or has worked on a tree.",
  too_many_groups: "This lesson cannot take more groups.",
  too_many_samples: "This round cannot take more samples.",
  too_few_things: "A set needs at least two things that are not marked for the test.",
  twice_in_set: "Two things in the set have the same name. Rename one, or mark it for the test.",
  set_full: "A set holds 40 things at most.",
  too_many_sets: "You cannot keep more sets. Delete one first.",
  not_a_photo: "This is not a whole JPEG, PNG or WebP picture.",
  photo_too_large: "A photo may have 20 MB at most.",
  too_many_pixels: "This picture has too many pixels. Save it smaller, or as a JPEG.",
  fixed_deal: "This lesson’s samples need its own test cards.",
};

const useTexts = defineTexts({
  en,
  de: {
    csrf: "Diese Seite ist veraltet. Bitte laden Sie sie neu.",
    wrong_password: "Der Name oder das Passwort ist falsch.",
    wrong_current_password: "Das ist nicht Ihr bisheriges Passwort.",
    weak_password: "Wählen Sie ein Passwort mit mindestens 8 Zeichen, das nicht verbreitet ist.",
    link_used: "Dieser Link ist benutzt oder abgelaufen. Bitten Sie um einen neuen.",
    name_taken: "Eine andere Lehrkraft hat diesen Namen.",
    admins_only: "Das darf nur, wer den Server verwaltet.",
    own_account: "Für Ihr eigenes Konto muss das jemand anderes aus der Verwaltung tun.",
    nickname_taken: "In dieser Gruppe gibt es den Namen schon.",
    revealed: "Die Testkarten sind aufgedeckt. Dafür braucht es eine neue Runde.",
    no_cards_left: "Die Klasse kennt alle Karten dieses Datensatzes. Ein neuer Test geht nicht.",
    no_training_cards: "Dann blieben keine Trainingskarten übrig.",
    no_features: "Dieser Datensatz hat keine Spalte, nach der ein Baum fragen könnte.",
    too_many_labels: "Diese Spalte hat zu viele verschiedene Werte, um als Label zu dienen.",
    group_in_use: "In dieser Gruppe ist jemand, oder sie hat schon an einem Baum gearbeitet.",
    too_many_groups: "Mehr Gruppen kann diese Stunde nicht haben.",
    too_many_samples: "Mehr Stichproben kann diese Runde nicht haben.",
    too_few_things:
      "Eine Sammlung braucht mindestens zwei Dinge, die nicht für den Test markiert sind.",
    twice_in_set:
      "Zwei Dinge der Sammlung heißen gleich. Benennen Sie eines um oder markieren Sie es für den Test.",
    set_full: "Eine Sammlung fasst höchstens 40 Dinge.",
    too_many_sets: "Mehr Sammlungen sind nicht möglich. Löschen Sie zuerst eine.",
    not_a_photo: "Das ist kein vollständiges JPEG-, PNG- oder WebP-Bild.",
    photo_too_large: "Ein Foto darf höchstens 20 MB groß sein.",
    too_many_pixels: "Dieses Bild hat zu viele Pixel. Speichern Sie es kleiner oder als JPEG.",
    fixed_deal: "Die Stichproben dieser Stunde brauchen ihre eigenen Testkarten.",
  },
});

/** Words for a failure, including those that only a teacher can meet. */
export function useRefusalText(): (error: unknown) => string {
  const t = useTexts();
  const common = useRefusal();
  const ofTable = useTableRefusal();
  const ofFile = useFileRefusal();
  return (error) => {
    const code = (error as { code?: string } | null)?.code ?? "";
    if (Object.hasOwn(en, code)) return t(code as keyof typeof en);
    return ofTable(error) ?? ofFile(error) ?? common(error);
  };
}
