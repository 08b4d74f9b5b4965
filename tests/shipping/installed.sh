# shellcheck shell=bash disable=SC2016
# Sourced by scripts/trial in a clean root that holds /tmp/clawdcursor.deb.

as_user() {
    runuser -u user -- env -i -C /home/user HOME=/home/user PATH=/usr/bin LANG=C.UTF-8 AI_PROVIDER=none \
        bash -euxo pipefail -c "$1"
}
id user &>/dev/null || useradd --create-home user
install -d -m 1777 /tmp/.X11-unix
rm -rf /home/user/.clawdcursor
apt-get update -qq

# With its dependencies alone, both programs load.
apt-get install -y -qq --reinstall --no-install-recommends /tmp/clawdcursor.deb >/dev/null
as_user 'clawdcursor --version; clawdcursor guides; [[ $(ldd /usr/bin/clawdcursor{,-voice}) != *"not found"* ]]'

# With what it recommends, and none of what those recommend, it does what the README shows.
read -ra recommended < <(dpkg-deb --field /tmp/clawdcursor.deb Recommends | sed -E 's/ \|[^,]*//g; s/,//g')
apt-get install -y -qq --no-install-recommends "${recommended[@]}" mousepad galculator curl man-db >/dev/null
as_user /usr/share/clawdcursor/demo
as_user '
    clawdcursor serve --virtual --port 0 &
    until clawdcursor status; do kill -0 $!; sleep 0.1; done
    clawdcursor consent --accept
    clawdcursor doctor
    clawdcursor call open_app name=calc
    clawdcursor call smart_click target=7 | grep "value: \"7\""
    read -r _ address _ bridge _ < <(clawdcursor status | tr -d ,)
    curl -fsS -H "Authorization: Bearer $(clawdcursor token)" -d {} "$address/execute/read_screen" | grep -c Button
    clawdcursor call ocr_read_screen | grep -c Edit
    # Its own menu entry is no way to start it.
    [[ $(clawdcursor call open_app name=clawdcursor) == *"code: blocked" ]]
    # Without a sound card the helper can only say that it cannot speak, but it must be found.
    curl -sS -d "{\"text\": \"Hello\"}" "$bridge/speak" | grep -v -e "did not start" -e "not beside"
    clawdcursor stop
    man clawdcursor-voice | grep "EXIT STATUS"'

dpkg --purge clawdcursor
[[ ! -e /usr/share/clawdcursor && ! -e /usr/share/applications/clawdcursor.desktop ]]
