#!/bin/sh
# Makes a Raspberry Pi the pub's box: its own Wi-Fi, the hub at boot, and the table display on its screen.
# With DESTDIR set, it writes the files below that folder and switches nothing on.
set -eu

fail() {
  echo "install.sh: $1" >&2
  exit "${2:-1}"
}
bytes() { printf %s "$1" | wc -c; }

[ $# = 2 ] || fail "usage: sudo sh install.sh WIFI-NAME COUNTRY, such as: sudo sh install.sh Knobelbecher DE" 2
ssid=$1
country=$2
root=${DESTDIR:-}
here=$(dirname "$0")

if [ -z "$ssid" ] || [ "$(bytes "$ssid")" -gt 32 ]; then fail "a Wi-Fi name has 1 to 32 bytes."; fi
case $country in [[:upper:]][[:upper:]]) ;; *) fail "the country is two capital letters, such as DE." ;; esac
if [ -z "$root" ]; then
  if [ "${SUDO_USER:-root}" = root ]; then fail "run it with sudo, as the user whose desktop shows the display."; fi
  for program in knobel nmcli raspi-config chromium curl; do
    command -v $program >/dev/null || fail "$program is not installed. Nothing was changed."
  done
fi

printf 'A password for the Wi-Fi "%s": ' "$ssid" >&2
IFS= read -r password || true
if [ "$(bytes "$password")" -lt 8 ] || [ "$(bytes "$password")" -gt 63 ]; then
  fail "a Wi-Fi password has 8 to 63 bytes. Nothing was changed."
fi

# An ESP32 has 2.4 GHz only and wants WPA2 with AES. The Pi's radio cannot protect management frames as an access point.
wifi=$(nmcli --offline connection add type wifi con-name knobel ifname wlan0 ssid "$ssid" mode ap \
  connection.autoconnect-priority 100 connection.autoconnect-retries 0 \
  wifi.band bg wifi.channel 6 wifi.powersave disable \
  wifi-sec.key-mgmt wpa-psk wifi-sec.proto rsn wifi-sec.pairwise ccmp wifi-sec.group ccmp wifi-sec.pmf disable \
  wifi-sec.psk "$password" ipv4.method shared ipv4.addresses 10.42.0.1/24 ipv6.method disabled)

printf '%s\n' "$wifi" | install -D -m 600 /dev/stdin "$root/etc/NetworkManager/system-connections/knobel.nmconnection"
install -D -m 644 -t "$root/etc/systemd/system" "$here/knobel@.service"
install -D -m 644 -t "$root/etc/xdg/autostart" "$here/knobel-kiosk.desktop"
install -D -m 755 -t "$root/usr/local/bin" "$here/knobel-kiosk"
[ -z "$root" ] || exit 0

raspi-config nonint do_wifi_country "$country"
# The desktop without a login, on a screen that stays on.
raspi-config nonint do_boot_behaviour B4
raspi-config nonint do_blanking 1
systemctl enable "knobel@$SUDO_USER.service"
echo "Done. After a reboot, join the Wi-Fi \"$ssid\" and open http://10.42.0.1:8080/"
