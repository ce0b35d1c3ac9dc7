import { defineTexts } from "../../i18n/texts";

export const useTexts = defineTexts({
  en: {
    signInTitle: "Sign in to teach",
    signIn: "Sign in",
    name: "Your name",
    nameHint: "You sign in with it, and your colleagues see it.",
    password: "Password",
    newPassword: "New password",
    passwordHint: "At least 8 characters. A few words make a good one.",
    showPassword: "Show the password",
    forgotten: "Forgotten your password?",
    forgottenHelp:
      "Ask a colleague who administers Treeroom for a reset link. Or run this on the server:",
    pupil: "Pupils join here",
    welcome: "Welcome to Treeroom",
    welcomeText: "Choose a name and a password. Your first lesson is two taps away.",
    createAccount: "Create my account",
    haveAccount: "I already have an account",
    resetTitle: "Choose a new password",
    reset: "Save and sign in",
  },
  de: {
    signInTitle: "Anmeldung für Lehrkräfte",
    signIn: "Anmelden",
    name: "Ihr Name",
    nameHint: "Damit melden Sie sich an, und Ihr Kollegium sieht ihn.",
    password: "Passwort",
    newPassword: "Neues Passwort",
    passwordHint: "Mindestens 8 Zeichen. Ein paar Wörter eignen sich gut.",
    showPassword: "Passwort zeigen",
    forgotten: "Passwort vergessen?",
    forgottenHelp:
      "Bitten Sie die Person, die Treeroom verwaltet, um einen Link zum Zurücksetzen. Oder führen Sie auf dem Server dies aus:",
    pupil: "Hier treten Lernende bei",
    welcome: "Willkommen bei Treeroom",
    welcomeText: "Wählen Sie Name und Passwort. Gleich danach kann die erste Stunde beginnen.",
    createAccount: "Konto anlegen",
    haveAccount: "Ich habe schon ein Konto",
    resetTitle: "Neues Passwort wählen",
    reset: "Speichern und anmelden",
  },
});
