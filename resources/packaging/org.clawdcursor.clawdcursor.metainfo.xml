<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clawdcursor.clawdcursor</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-only</project_license>
  <name>clawdcursor</name>
  <summary>Inspect, record and automate applications</summary>
  <summary xml:lang="de">Anwendungen untersuchen, aufzeichnen und automatisieren</summary>
  <summary xml:lang="zh_CN">检查、录制并自动操作应用程序</summary>
  <description>
    <p>
      Gives scripts and AI agents eyes and hands on your desktop. It reads applications through their accessibility
      trees or by OCR, acts with real input, and says whether it saw the action take effect.
    </p>
    <ul>
      <li>The same tools over REST, MCP and the command line</li>
      <li>Record a job once, and replay it after the application has moved or changed</li>
      <li>A live inspector of any application's elements, text and pixels</li>
      <li>Sending, deleting, paying and running commands wait for your approval</li>
    </ul>
  </description>
  <launchable type="desktop-id">clawdcursor.desktop</launchable>
  <provides>
    <binary>clawdcursor</binary>
  </provides>
  <languages>
    <lang>en</lang>
    <lang>de</lang>
    <lang>zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1"/>
</component>
