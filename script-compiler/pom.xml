<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pitelier</groupId>
    <artifactId>pitelier</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>script-compiler</artifactId>
  <description>Python source to bytecode.</description>

  <dependencies>
    <dependency>
      <groupId>dev.pitelier</groupId>
      <artifactId>script-vm</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pitelier</groupId>
      <artifactId>test-kit</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
