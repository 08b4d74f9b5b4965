<?xml version="1.0" encoding="UTF-8"?>
<!-- The wire format of wlroots' virtual keyboard, whose description no Debian package ships. -->
<protocol name="virtual_keyboard">
  <interface name="zwp_virtual_keyboard_manager_v1" version="1">
    <request name="create_virtual_keyboard">
      <arg name="seat" type="object" interface="wl_seat"/>
      <arg name="id" type="new_id" interface="zwp_virtual_keyboard_v1"/>
    </request>
  </interface>
  <interface name="zwp_virtual_keyboard_v1" version="1">
    <request name="keymap">
      <arg name="format" type="uint"/>
      <arg name="file" type="fd"/>
      <arg name="bytes" type="uint"/>
    </request>
    <request name="key">
      <arg name="millis" type="uint"/>
      <arg name="code" type="uint"/>
      <arg name="down" type="uint"/>
    </request>
    <request name="modifiers">
      <arg name="held" type="uint"/>
      <arg name="latched" type="uint"/>
      <arg name="locked" type="uint"/>
      <arg name="group" type="uint"/>
    </request>
    <request name="destroy" type="destructor"/>
  </interface>
</protocol>
