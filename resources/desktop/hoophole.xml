<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hoophole-scene">
    <comment>Hoophole scene</comment>
    <comment xml:lang="de">Hoophole-Szene</comment>
    <comment xml:lang="es">Escena de Hoophole</comment>
    <comment xml:lang="zh_CN">Hoophole 场景</comment>
    <sub-class-of type="application/json"/>
    <icon name="hoophole"/>
    <!-- A second type for *.json makes the system look inside. With less weight, it never claims other JSON. -->
    <glob pattern="*.json" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0:64" value='"hoophole-scene"'/>
    </magic>
  </mime-type>
</mime-info>
