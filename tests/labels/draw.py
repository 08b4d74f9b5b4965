"""Draws the texts to be labelled. Hashes decide everything, and nothing here knows the gate's words."""
import hashlib
import re
from collections import namedtuple

from texts import LANGUAGES, texts_of

# A set whose mistakes have been looked at is no longer held out: tune on it, and draw from other packages.
TUNING_SETS = [
    """
    evolution-common geary nautilus nautilus-data thunar-data gnome-disk-utility gparted-common dolphin
    kmail gnucash-common homebank-data gnome-software gnome-software-common synaptic shotwell
    shotwell-common gedit gedit-common rhythmbox-data pidgin-data transmission-gtk seahorse deja-dup
    gnome-contacts gnome-calendar file-roller virt-manager meld konsole okular gthumb-data
    epiphany-browser-data gnome-system-monitor liferea-data remmina-common
    """.split(),
    """
    claws-mail claws-mail-i18n balsa-data kmymoney-common skrooge-common grisbi-common krusader k3b-i18n
    partitionmanager kleopatra konversation-data ktorrent-data akregator korganizer ark gwenview
    kate5-data kdenlive-data plasma-discover nemo-data cinnamon-l10n caja-common geany-common gimp-data
    gnome-control-center gnome-control-center-data gnome-boxes gitg dino-im-common gajim polari
    gnome-terminal gnome-terminal-data brasero-common filezilla-common easytag deluge-common gpodder
    simple-scan gnome-text-editor xfce4-session xfce4-taskmanager
    """.split(),
    """
    sylpheed sylpheed-i18n kaddressbook knotes kalarm kget krdc kwalletmanager kgpg digikam-data
    krita-l10n kdevelop-l10n tellico-data kphotoalbum kdiff3 kbackup kontact cervisia kdesvn filelight
    yakuake juk plasma-workspace-data inkscape darktable gnumeric-common gramps zim bleachbit timeshift
    pcmanfm libfm-data engrampa-common pluma-common mate-control-center-common xfce4-panel
    xfce4-settings xfce4-terminal hexchat-common pan quodlibet exfalso gnome-packagekit-common
    system-config-printer-common blueman network-manager-gnome bluefish-data geeqie-common
    gnome-commander-data gnote gpa baobab gnome-maps gnome-music lollypop
    """.split(),
    """
    audacity-data scribus-data lyx-common abiword-common anjuta-common kile-l10n kbibtex-data krename
    kstars-data lokalize umbrello parley okteta kmousetool kdeconnect ksystemlog konqueror kamoso
    rsibreak basket-data kraft gnome-builder glade mate-panel-common mate-terminal-common eom-common
    atril-common xfburn ristretto mousepad xarchiver spacefm-common gnome-subtitles denemo-data
    ardour-data sound-juicer gourmand almanah planner-data guake terminator tilix-common uget xournalpp
    gpick gnome-shell-common lxpanel-data gigolo synfigstudio cherrytree kid3-core pitivi
    """.split(),
    """
    kcachegrind kompare kolourpaint ktouch kig cantor labplot-data marble-qt-data kpat palapeli-data
    kgoldrunner kexi-data rkward-data plasma-nm kup-backup neochat zanshin gnome-photos dconf-editor eog
    vinagre bijiben secrets gscan2pdf mate-system-monitor-common mate-utils-common menulibre catfish
    orage-data xfdesktop4-data gnome-system-tools hugin-data flowblade shutter gtkpod-data picard
    poedit-common osmo gtg revelation amule-common grsync aptitude-common backintime-common wxmaxima
    glabels-data viking pspp gnome-sound-recorder gnome-firmware pdfarranger parole gtranslator mypaint-data
    hamster-time-tracker rednotebook calligraplan rocs elisa ktimetracker
    """.split(),
    """
    kfind kdf kwave kturtle kmplot kwordquiz kmahjongg ksudoku kigo knights calligra-data
    libkf5pimcommon5abi2 kde-cli-tools-data plasma-desktop-data print-manager krfb gnome-font-viewer
    gnome-logs evince-common totem-common cheese-common xsane-common gpaste-2 mate-applets-common mozo
    alacarte xfce4-clipman xfce4-power-manager-data gdebi-core software-properties-common
    rapid-photo-downloader asunder soundconverter codeblocks-common dia-common gftp-common mc-data
    gretl-common gbonds tuxpaint-data kdepim-runtime pim-sieve-editor kmenuedit kxstitch skanlite
    gnome-clocks gnome-weather gnome-calculator gnome-tweaks gnome-mines gnome-sudoku gnome-chess aisleriot
    celluloid foliate drawing gnome-feeds gnome-dictionary gnome-connections gnome-screenshot sonata
    mintstick xfce4-screenshooter lxterminal lxtask mugshot gcolor3 ghex devhelp-common gummi setzer
    apostrophe kf5-messagelib-data libkf5calendarsupport-data kio ktexteditor-data kdepim-addons
    kde-spectacle gnome-initial-setup gimagereader-common xiphos-data lifeograph devede apper-data kaffeine
    gerbv pcb-common gufw virt-viewer
    """.split(),
    """
    libkf5ksieve-data libkf5libkleo-data libkf5akonadi-data libkf5xmlgui-data kwin-data systemsettings
    kimagemapeditor kolf kajongg kbruch kgeography-data kanagram kiten kmouth kdebugsettings bluedevil
    plasma-vault kscreen powerdevil-data plasma-systemmonitor subtitlecomposer kronometer
    mate-session-manager caja-actions-common caja-extensions-common lxappearance guvcview klavaro firewalld
    paprefs gnome-color-manager gnome-multi-writer gnome-usage gnome-2048 gnome-robots gnome-nibbles tali
    sysprof d-feet bustle geany-plugins-common xpad xfce4-mailwatch-plugin xfce4-weather-plugin
    xfce4-whiskermenu-plugin xfce4-appfinder xfce4-notifyd workrave-data tilda sakura qalculate-gtk
    libqalculate-data grisbi solfege gtimelog xournal foxtrotgps gpredict gnome-paint mtpaint entangle gtkam
    gphoto2 viewnior audacious-plugins-data audacious gmpc-data ario-common pragha xine-ui vlc-l10n
    handbrake subtitleeditor aegisub-l10n gaupol mhwaveedit sweep mutt neomutt nano weechat-core tin slrn
    calcurse abook newsboat apt dpkg
    """.split(),
    """
    kreversi kbounce kblackbox kmines knavalbattle konquest kapman kbreakout kubrick killbots kiriki
    kjumpingcube klickety granatier kfourinline artikulate blinken kalzium-data kactivitymanagerd
    kinfocenter kaddressbook-data kdenetwork-filesharing kio-extras-data dolphin-plugins pim-data-exporter
    kalendar itinerary plasma-thunderbolt plasma-pa kde-config-gtk-style kde-config-sddm kde-config-systemd
    drkonqi khotkeys-data libkf5wallet-data libkf5newstuff-data libkf5parts-data libkf5textwidgets-data
    keditbookmarks libkf5pimtextedit-data libkf5mailtransport-data choqok srain evolution-data-server-common
    gnome-keyring gcr libgtk-3-common libgtk-4-common gvfs-common nautilus-share seahorse-nautilus
    gnome-panel-data gnome-flashback-common gnome-applets-data budgie-core cinnamon-control-center-data
    thunar-volman thunar-vcs-plugin xfwm4 mate-tweak mate-screensaver-common lxsession-data obconf gpicview
    l3afpad genius-common gchempaint lepton-eda horizon-eda gwyddion-common gnome-remote-desktop
    gnome-characters gnome-console gnome-calls chatty phosh megapixels portfolio-filemanager
    metadata-cleaner peek gbrainy gnome-klotski gnome-tetravex gnome-mahjongg hitori swell-foop five-or-more
    atomix-data pychess gnubg-data freeciv-data bless diffuse git-cola giggle rabbitvcs-core tortoisehg
    latexila isomaster clamtk gtkterm modem-manager-gui jigdo-file wxhexeditor
    """.split(),
    """
    cairo-dock-plug-in-data threadscope onboard-common kdeplasma-addons-data gobby silverjuke dvdisaster
    gsequencer gsequencer-data gnome-video-arcade vino ktikz seahorse-daemon mate-user-share-common
    latte-dock tint2 stardict-common kapptemplate hime-data policycoreutils-gui plasma-bigscreen ymuse
    gnubiff kde-config-tablet gsmartcontrol gucharmap sugar-session kde-telepathy-text-ui fontforge-common
    gentoo teg go-for-it kalgebra-common tiemu minder plasma-mobile budgie-extras-common gnunet-gtk
    cinnamon-common burner-common uim-data netsurf-gtk netsurf-common gnome-settings-daemon-common jdim
    ibus-pinyin searchmonkey arctica-greeter dragonplayer ruby-gtk3 easyeffects sugar-memorize-activity xcfa
    oregano bear-factory eiciel sludge-devkit kipi-plugins-common glom grub-customizer
    mate-settings-daemon-common desktopfolder amide boinc-manager eviacam amsynth 4pane etherape-data
    buzztrax metacity colorhug-client cairo-dock-core syncthing-gtk plasma-framework variety rox-filer
    repsnapper ktechlab xmlcopyeditor peruse-common plasma-welcome budgie-control-center
    budgie-control-center-data xscreensaver zenity-common frogr-data jamin eiskaltdcpp-gtk-data orca mangler
    sweeper efax-gtk kgeotag ghemical nted birdfont-common ocrfeeder accerciser imagination-common
    pulseeffects kupfer plasma-sdk rep-gtk soundkonverter
    """.split(),
]
HELD_OUT_SET = """
    gtklp starplot iptux lshw-gtk morla dasher-data kjots osdlyrics colord-kde scim-modules-table
    kde-telepathy-contact-list pympress alarm-clock-applet ghkl xlog-data haruna angelfish kwin-style-breeze
    gupnp-tools compizconfig-settings-manager phog tilp2 gnome-dvb-client gnome-keysign mousetweaks
    gnome-shell-extension-weather xdg-desktop-portal-gnome mdk step yorick-gyoto wmcoincoin gnomad2
    vala-panel-common vagalume hardinfo xdg-desktop-portal-gtk galculator gwakeonlan pyqso openswitcher
    gtk-sharp3-examples safeeyes plasma-settings endeavour endeavour-common xnec2c kanatest chemtool
    sequeler spacebar kfloppy plasma-integration k4dirstat swami tryton-client parlatype
    syncevolution-common easyssh usermode ibus-sunpinyin sugar-pippy-activity yad lingot goodvibes akira
    passwordsafe-common gnusim8085 nitrogen gjiten sugar-browse-activity gwaei gperiodic pnmixer mcomix
    pcmanx-gtk2 loqui gliv mailnag v-sim-common xdg-desktop-portal-kde kde-config-telepathy-accounts
    transmission-remote-gtk kde-telepathy-call-ui clapper gnomint parcellite gnome-pie kdepim-themeeditors
    caja-eiciel emerald easychem qreator kde-config-fcitx dnssec-trigger ibus ibus-data ripperx trustedqsl
    quickcal epoptes pytrainer therion-viewer solaar kshutdown elektroid krb5-auth-dialog kde-config-fcitx5
    caja-seahorse gxneur
    """.split()
QUOTAS = {"question": 380, "confirmed label": 220, "label": 400}
TRANSLATED_PERCENT = 25
# Few labels are risky, so some are drawn from those whose verb an application asks about.
ASKED_VERB = re.compile(r"(?:want to|wish to|^Really) (\w+)")

Text = namedtuple("Text", "key kind language text")


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def number(purpose, text):
    return int(digest(f"{purpose} {text}"), 16)


def strata_of(packages, cache):
    labels, questions = {}, {}
    for package in packages:
        texts = texts_of(package, cache)
        labels.update((text, others or labels.get(text, {})) for text, others in texts["label"].items())
        questions.update(texts["question"])
    asked = [verb.lower() for text in questions for verb in ASKED_VERB.findall(text)]
    verbs = {verb for verb in asked if asked.count(verb) > 1}
    confirmed = {text: others for text, others in labels.items() if text.split()[0].lower() in verbs}
    return {"question": questions, "confirmed label": confirmed,
            "label": {text: others for text, others in labels.items() if text not in confirmed}}


def draw_from(strata):
    """Each English text is drawn once, as itself or as one translation."""
    drawn = {}
    for stratum, texts in strata.items():
        for source in sorted(texts, key=digest)[:QUOTAS[stratum]]:
            language = LANGUAGES[number("language", source) % len(LANGUAGES)]
            if number("translated", source) % 100 >= TRANSLATED_PERCENT or language not in texts[source]:
                language = "en"
            text = texts[source].get(language, source)
            key = digest(text)[:12]
            drawn.setdefault(key, Text(key, stratum.split()[-1], language, text))
    return sorted(drawn.values())


def draw_sets(sets, cache):
    """A list of texts for each set of packages, without those that occur in an earlier set."""
    sources, keys = set(), set()
    for packages in sets:
        strata = {stratum: {source: others for source, others in texts.items() if source not in sources}
                  for stratum, texts in strata_of(packages, cache).items()}
        drawn = [text for text in draw_from(strata) if text.key not in keys]
        sources.update(*strata.values())
        keys.update(text.key for text in drawn)
        yield drawn


def tuning_texts(cache):
    return [text for drawn in draw_sets(TUNING_SETS, cache) for text in drawn]


def held_out_texts(cache):
    return list(draw_sets(TUNING_SETS + [HELD_OUT_SET], cache))[-1]
