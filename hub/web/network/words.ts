import { wordsIn } from "../kit/language.ts";

export const words = wordsIn({
  de: {
    phones: "Mit dem Handy",
    phonesHelp: "Im selben WLAN scannen, Namen wählen, mitwürfeln.",
    phoneCode: "QR-Code zum Mitspielen mit dem Handy",
    television: "Am Fernseher:",
    or: "oder",
    noNetwork: "Dieser Rechner ist in keinem Netz. Verbinde ihn mit dem WLAN, damit Handys mitspielen können.",
    noPhone: "Noch kein Handy angekommen?",
    title: "Handys und Fernseher verbinden",
    address: "Adresse im QR-Code",
    automatic: "Automatisch",
    checks: [
      "Handy und Laptop müssen im selben WLAN sein. Hat es kein Internet, schalte am Handy die mobilen Daten aus.",
      "Ein Gäste-WLAN trennt seine Geräte meist voneinander. Nimm das normale WLAN oder den Hotspot eines Handys.",
      "Die Firewall dieses Rechners muss Knobelbecher durchlassen. Unter Windows: „Eine App durch die Firewall zulassen“, dort „JavaScript Runtime“, privat und öffentlich.",
      "Schalte ein VPN aus, oder wähl hier eine andere Adresse.",
    ],
  },
  en: {
    phones: "With a phone",
    phonesHelp: "Scan on the same Wi-Fi, pick a name, and throw.",
    phoneCode: "QR code for joining with a phone",
    television: "On a television:",
    or: "or",
    noNetwork: "This machine is on no network. Join the Wi-Fi, so that phones can play.",
    noPhone: "No phone has arrived yet?",
    title: "Connect phones and televisions",
    address: "Address in the QR code",
    automatic: "Automatic",
    checks: [
      "The phone and the laptop must be on the same Wi-Fi. If that has no internet, switch the phone’s mobile data off.",
      "A guest network usually keeps its devices apart. Use the ordinary Wi-Fi, or a phone’s hotspot.",
      "This machine’s firewall must let Knobelbecher through. On Windows: “Allow an app through the firewall”, then “JavaScript Runtime”, private and public.",
      "Switch a VPN off, or pick another address here.",
    ],
  },
});
