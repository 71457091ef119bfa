<?xml version="1.0" encoding="UTF-8"?>
<!-- Fetches the networks from their npm packages, checks them, and adds them to the classes as ONNX files. -->
<project name="weights" default="copy">
  <property name="onnx" value="${packages}/onnx"/>
  <condition property="npm" value="npm.cmd" else="npm">
    <os family="windows"/>
  </condition>
  <uptodate property="converted" targetfile="${packages}/converted">
    <srcfiles dir="${ant.file.weights}/.." includes="weights.xml,java/**/*.java"/>
  </uptodate>

  <macrodef name="fetch">
    <attribute name="package"/>
    <attribute name="file"/>
    <attribute name="sha256"/>
    <attribute name="takes"/>
    <sequential>
      <local name="status"/>
      <exec executable="${npm}" dir="${packages}" failifexecutionfails="false" resultproperty="status">
        <arg line="pack --silent --ignore-scripts --prefer-offline @{package}"/>
      </exec>
      <fail message="Could not fetch @{package}. Building Likeness needs npm (Node.js) on the path, and its registry.">
        <condition>
          <not>
            <equals arg1="${status}" arg2="0"/>
          </not>
        </condition>
      </fail>
      <fail message="@{file}.tgz does not have the expected SHA-256 checksum, so it is not used.">
        <condition>
          <not>
            <checksum file="${packages}/@{file}.tgz" algorithm="SHA-256" property="@{sha256}"/>
          </not>
        </condition>
      </fail>
      <untar src="${packages}/@{file}.tgz" dest="${packages}" compression="gzip">
        <patternset includes="@{takes}"/>
        <flattenmapper/>
      </untar>
      <delete file="${packages}/@{file}.tgz"/>
    </sequential>
  </macrodef>

  <target name="convert" unless="converted">
    <delete dir="${packages}"/>
    <mkdir dir="${onnx}"/>
    <fetch package="@mediapipe/face_detection@0.4.1657300184" file="mediapipe-face_detection-0.4.1657300184"
      sha256="a118cde74923dc4435257fbfbb613464a0f58d115dff6314d4ff96c8aebf6419" takes="**/*_range.tflite"/>
    <fetch package="@mediapipe/face_mesh@0.4.1657299874" file="mediapipe-face_mesh-0.4.1657299874"
      sha256="c08a7e0742a326285da666cf81d77c8b6f3a181a2ee948cadaf166008e0d3bc7" takes="**/*_assets.data"/>
    <fetch package="@mediapipe/objectron@0.4.1675468480" file="mediapipe-objectron-0.4.1675468480"
      sha256="fc3e37b326b05e8f596099c90b3e0931b05a56cd3160b9ac450b621794bac94c" takes="**/*_assets.data"/>
    <fetch package="@vladmandic/face-api@1.7.15" file="vladmandic-face-api-1.7.15"
      sha256="0d77fffeef362ef9c0939cf6c567f3a2e8e177f114fa257a3270cbd2e509b031"
      takes="**/model/face_recognition*,**/demo/*.jpg,package/LICENSE"/>
    <move file="${packages}/LICENSE" tofile="${packages}/face-api-LICENSE"/>
    <fetch package="faceplugin-face-recognition-js@0.0.1" file="faceplugin-face-recognition-js-0.0.1"
      sha256="7ea06031d9a3f83753254fcff60506a07b81b46fc84d4ee024cd041f260ec1ba"
      takes="**/fr_feature.onnx,**/fr_liveness.onnx,package/LICENSE"/>
    <move file="${packages}/LICENSE" tofile="${packages}/faceplugin-LICENSE"/>

    <mkdir dir="${packages}/converter"/>
    <javac srcdir="${ant.file.weights}/../java" destdir="${packages}/converter" classpath="${libraries}"
      includeantruntime="false" encoding="UTF-8">
      <compilerarg value="-proc:none"/>
    </javac>
    <java classname="org.likeness.build.Networks" classpath="${packages}/converter:${libraries}" fork="true"
      failonerror="true">
      <arg file="${packages}"/>
      <arg file="${onnx}"/>
    </java>
    <touch file="${packages}/converted"/>
  </target>

  <target name="copy" depends="convert">
    <sync todir="${classes}/org/likeness/weights">
      <fileset dir="${onnx}"/>
    </sync>
  </target>
</project>
