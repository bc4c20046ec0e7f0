"use strict";(()=>{var Ef=Object.defineProperty;var Mf=(e,t)=>{for(var n in t)Ef(e,n,{get:t[n],enumerable:!0})};var lr=new Set,Nc,Lc=()=>{};function jc(e){Lc=e}function pr({done:e,total:t}){Nc=e<t?{doing:"Going through the campaign\u2019s past, just this once",done:e,total:t}:void 0}function Ic(){let e=[...lr].filter(({began:t})=>performance.now()-t>=1e3);Lc(e.findLast(({step:t})=>t)??(e[0]&&{...e[0],step:Nc}))}async function vn(e){let t={began:performance.now()},n=setInterval(Ic,250);lr.add(t);try{return await e(o=>t.step=o)}finally{clearInterval(n),lr.delete(t),Ic()}}var rt="storyfold:",Bc=!0;function Gc(){Bc=!1}function K(e,t){try{return JSON.parse(localStorage.getItem(rt+e)??"null")??t}catch{return t}}function U(e,t){if(!Bc)return!1;try{return t===void 0?localStorage.removeItem(rt+e):localStorage.setItem(rt+e,JSON.stringify(t)),!0}catch{return!1}}function mo(e){try{return Object.keys(localStorage).flatMap(t=>t.startsWith(rt+e)?t.slice(rt.length):[])}catch{return[]}}function yn(e){addEventListener("storage",({key:t})=>t?.startsWith(rt)&&e(t.slice(rt.length)))}function be(e){return K("seats",[]).filter(t=>!e||t.campaign===e)}var xn=e=>be(e).filter(({refused:t})=>!t),ss=(e,t)=>e.campaign===t.campaign&&e.seat===t.seat;function qt(e){let t=be().filter(n=>!ss(n,e));return U("seats",[e,...t])}function is(e){U("seats",be().filter(t=>!e(t)))}var le=e=>`#${new URLSearchParams(e)}`;function Dc(e){U("seats",void 0);for(let t of mo(""))t!==e&&U(t,void 0)}var Ut=e=>new Set(e.map(({name:t})=>t)).size>1||new Set(e.map(({campaign:t})=>t)).size<e.length;function rs(e,t){try{let n=!!sessionStorage.getItem(rt+e);return t?sessionStorage.setItem(rt+e,"1"):sessionStorage.removeItem(rt+e),n}catch{return!1}}var P=class extends Error{constructor({code:t,message:n,field:o},s){super(n),this.code=t,this.field=o,this.value=o?.split(".").reduce((i,r)=>Object(i)[r],s)}},Wt={code:"unavailable",message:"The server cannot be reached. Try again in a moment."},kn=["unavailable","rate_limited"],qc=({status:e})=>e>=200&&e<300,ft=()=>crypto.getRandomValues(new Uint32Array(4)).join("-"),ho=K("unanswered",{request:"",key:""}),fe=class{constructor(t,n=""){this.key=t,this.campaign=n}async json(t,n,o,s){return JSON.parse((await this.request(t,n,o,s)).response)}async request(t,n={},o=void 0,{headers:s,isFile:i,signal:r,follow:a}={}){let[c,m]=t.split(" "),h=new URL(m.replace(/^\./,`api/campaigns/${encodeURIComponent(this.campaign)}`).replace(/{(\w+)}/g,(f,w)=>encodeURIComponent(String(n[w]))),location.href);for(let[f,w]of Object.entries(n))w!==void 0&&!m.includes(`{${f}}`)&&h.searchParams.set(f,String(w));let d=new XMLHttpRequest;d.open(c,h),d.responseType=i?"blob":"text";let g=o instanceof Blob?"application/octet-stream":"application/json";for(let f of Object.entries({Authorization:`Bearer ${this.key}`,"Content-Type":g,...s}))d.setRequestHeader(...f);if(r?.throwIfAborted(),r?.addEventListener("abort",()=>d.abort()),await vn(f=>(d.upload.onprogress=({loaded:w,total:x})=>f(o instanceof Blob&&w<x?{doing:"Sending",done:w,total:x}:void 0),d.onprogress=w=>a&&qc(d)&&f(a(d,w)),d.send(o instanceof Blob?o:JSON.stringify(o)),new Promise(w=>d.onloadend=w))),qc(d))return d;throw new P(await new Response(d.response).json().catch(()=>Wt),o)}async lines(t,n,o,s,i){let r=({responseText:m})=>m.split(`
`).slice(0,-1),a=m=>i(JSON.parse(r(m).at(-1)??"{}")),c=r(await this.request(t,n,o,{signal:s,follow:a})).map(m=>JSON.parse(m));if(c.at(-1)?.refused)throw new P(c.at(-1).refused);return c}async once(t,n,o){let s=JSON.stringify([this.campaign,t,n,o instanceof File?o.size:o]);ho.request!==s&&(ho={request:s,key:ft()}),U("unanswered",ho);let i=await this.json(t,n,o,{headers:{"Idempotency-Key":ho.key}});return ho={request:"",key:""},U("unanswered",void 0),i}works(){return this.json("GET ./timeline",{limit:1}).then(()=>!0,t=>t.code==="forbidden"?!1:Promise.reject(t))}async download(t,n){let o=await this.request(t,n,void 0,{isFile:!0,follow:(r,{loaded:a,total:c})=>({doing:"Downloading",done:a,total:c,isBytes:!0})}),s=o.getResponseHeader("Content-Disposition")?.split("UTF-8''")[1]??"storyfold",i=URL.createObjectURL(o.response);Object.assign(document.createElement("a"),{href:i,download:decodeURIComponent(s)}).click(),setTimeout(()=>URL.revokeObjectURL(i),6e4)}};var Uc=new fe(""),bn=()=>Array.from(crypto.getRandomValues(new Uint8Array(20)),e=>e.toString(16).padStart(2,"0")).join(""),Wc=e=>e.json("PUT api/device/{campaign_id}",{campaign_id:e.campaign}).catch(()=>{});async function as(){if(mr().length)return[];let{seats:e}=await Uc.json("GET api/device/seats").catch(()=>({seats:[]})),t=be().filter(o=>!(o.refused&&e.some(s=>ss(o,s)))),n=e.toReversed().filter(o=>!t.some(s=>ss(s,o)));return n.length&&U("seats",[...t,...n]),e.toReversed()}var mr=()=>[K("forgetting",[])].flat();async function uo({campaign:e,seat:t}){if(U("forgetting",[...mr(),{campaign:e,seat:t}]),!e)Dc("forgetting"),Cf().catch(()=>{});else{let n=o=>o.campaign===e&&o.seat===(t??o.seat);for(let o of be().filter(n)){let s=K(`${e}:${o.seat}:push`,"");s&&t&&new fe(o.key,e).json("DELETE ./push",{device:s}).catch(()=>{})}is(n);for(let o of mo(`${e}:${t?`${t}:`:""}`))U(o,void 0)}await dr()}async function Cf(){await(await(await navigator.serviceWorker?.getRegistration())?.pushManager?.getSubscription())?.unsubscribe()}async function dr(){await Promise.all(mr().map(({campaign:e,seat:t})=>Uc.json("DELETE api/device/seats",{campaign:e,seat:t}))).then(()=>U("forgetting",void 0),()=>{})}var cs=document.querySelector("meta[name=release]")?.getAttribute("content"),Fc=()=>navigator.serviceWorker?.register("worker.js").catch(()=>{});async function Hc(){let t=(await fetch(".",{method:"HEAD",cache:"no-store"}).catch(()=>{}))?.headers.get("Storyfold-Release");return!!t&&t!==cs}var Vc=()=>!1;function hr(e){Vc=e}var Kc=()=>Vc()||location.reload();var Rf=/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}\u202b\u202e]/u,k=e=>Rf.test(e)?`\u2068${e}\u2069`:e,D=e=>`\u201C${k(e)}\u201D`,Ye=e=>e.normalize("NFKD").replace(new RegExp("\\p{M}","gu"),"").toLowerCase();var fr=globalThis,Yc=e=>e,ls=fr.trustedTypes,zc=ls?ls.createPolicy("lit-html",{createHTML:e=>e}):void 0,gr="$lit$",gt=`lit$${Math.random().toFixed(9).slice(2)}$`,wr="?"+gt,Pf=`<${wr}>`,Vt=document,go=()=>Vt.createComment(""),wo=e=>e===null||typeof e!="object"&&typeof e!="function",$r=Array.isArray,tl=e=>$r(e)||typeof e?.[Symbol.iterator]=="function",ur=`[ 	
\f\r]`,fo=/<(?:(!--|\/[^a-zA-Z])|(\/?[a-zA-Z][^>\s]*)|(\/?$))/g,Jc=/-->/g,Qc=/>/g,Ft=RegExp(`>|${ur}(?:([^\\s"'>=/]+)(${ur}*=${ur}*(?:[^ 	
\f\r"'\`<>=]|("|')|))|$)`,"g"),Xc=/'/g,Zc=/"/g,nl=/^(?:script|style|textarea|title)$/i,vr=e=>(t,...n)=>({_$litType$:e,strings:t,values:n}),l=vr(1),Ge=vr(2),Nk=vr(3),Be=Symbol.for("lit-noChange"),W=Symbol.for("lit-nothing"),el=new WeakMap,Ht=Vt.createTreeWalker(Vt,129);function ol(e,t){if(!$r(e)||!e.hasOwnProperty("raw"))throw Error("invalid template strings array");return zc!==void 0?zc.createHTML(t):t}var sl=(e,t)=>{let n=e.length-1,o=[],s,i=t===2?"<svg>":t===3?"<math>":"",r=fo;for(let a=0;a<n;a++){let c=e[a],m,h,d=-1,g=0;for(;g<c.length&&(r.lastIndex=g,h=r.exec(c),h!==null);)g=r.lastIndex,r===fo?h[1]==="!--"?r=Jc:h[1]!==void 0?r=Qc:h[2]!==void 0?(nl.test(h[2])&&(s=RegExp("</"+h[2],"g")),r=Ft):h[3]!==void 0&&(r=Ft):r===Ft?h[0]===">"?(r=s??fo,d=-1):h[1]===void 0?d=-2:(d=r.lastIndex-h[2].length,m=h[1],r=h[3]===void 0?Ft:h[3]==='"'?Zc:Xc):r===Zc||r===Xc?r=Ft:r===Jc||r===Qc?r=fo:(r=Ft,s=void 0);let f=r===Ft&&e[a+1].startsWith("/>")?" ":"";i+=r===fo?c+Pf:d>=0?(o.push(m),c.slice(0,d)+gr+c.slice(d)+gt+f):c+gt+(d===-2?a:f)}return[ol(e,i+(e[n]||"<?>")+(t===2?"</svg>":t===3?"</math>":"")),o]},$o=class e{constructor({strings:t,_$litType$:n},o){let s;this.parts=[];let i=0,r=0,a=t.length-1,c=this.parts,[m,h]=sl(t,n);if(this.el=e.createElement(m,o),Ht.currentNode=this.el.content,n===2||n===3){let d=this.el.content.firstChild;d.replaceWith(...d.childNodes)}for(;(s=Ht.nextNode())!==null&&c.length<a;){if(s.nodeType===1){if(s.hasAttributes())for(let d of s.getAttributeNames())if(d.endsWith(gr)){let g=h[r++],f=s.getAttribute(d).split(gt),w=/([.?@])?(.*)/.exec(g);c.push({type:1,index:i,name:w[2],strings:f,ctor:w[1]==="."?ms:w[1]==="?"?ds:w[1]==="@"?hs:Yt}),s.removeAttribute(d)}else d.startsWith(gt)&&(c.push({type:6,index:i}),s.removeAttribute(d));if(nl.test(s.tagName)){let d=s.textContent.split(gt),g=d.length-1;if(g>0){s.textContent=ls?ls.emptyScript:"";for(let f=0;f<g;f++)s.append(d[f],go()),Ht.nextNode(),c.push({type:2,index:++i});s.append(d[g],go())}}}else if(s.nodeType===8)if(s.data===wr)c.push({type:2,index:i});else{let d=-1;for(;(d=s.data.indexOf(gt,d+1))!==-1;)c.push({type:7,index:i}),d+=gt.length-1}i++}}static createElement(t,n){let o=Vt.createElement("template");return o.innerHTML=t,o}};function Kt(e,t,n=e,o){if(t===Be)return t;let s=o!==void 0?n._$Co?.[o]:n._$Cl,i=wo(t)?void 0:t._$litDirective$;return s?.constructor!==i&&(s?._$AO?.(!1),i===void 0?s=void 0:(s=new i(e),s._$AT(e,n,o)),o!==void 0?(n._$Co??=[])[o]=s:n._$Cl=s),s!==void 0&&(t=Kt(e,s._$AS(e,t.values),s,o)),t}var ps=class{constructor(t,n){this._$AV=[],this._$AN=void 0,this._$AD=t,this._$AM=n}get parentNode(){return this._$AM.parentNode}get _$AU(){return this._$AM._$AU}u(t){let{el:{content:n},parts:o}=this._$AD,s=(t?.creationScope??Vt).importNode(n,!0);Ht.currentNode=s;let i=Ht.nextNode(),r=0,a=0,c=o[0];for(;c!==void 0;){if(r===c.index){let m;c.type===2?m=new Sn(i,i.nextSibling,this,t):c.type===1?m=new c.ctor(i,c.name,c.strings,this,t):c.type===6&&(m=new us(i,this,t)),this._$AV.push(m),c=o[++a]}r!==c?.index&&(i=Ht.nextNode(),r++)}return Ht.currentNode=Vt,s}p(t){let n=0;for(let o of this._$AV)o!==void 0&&(o.strings!==void 0?(o._$AI(t,o,n),n+=o.strings.length-2):o._$AI(t[n])),n++}},Sn=class e{get _$AU(){return this._$AM?._$AU??this._$Cv}constructor(t,n,o,s){this.type=2,this._$AH=W,this._$AN=void 0,this._$AA=t,this._$AB=n,this._$AM=o,this.options=s,this._$Cv=s?.isConnected??!0}get parentNode(){let t=this._$AA.parentNode,n=this._$AM;return n!==void 0&&t?.nodeType===11&&(t=n.parentNode),t}get startNode(){return this._$AA}get endNode(){return this._$AB}_$AI(t,n=this){t=Kt(this,t,n),wo(t)?t===W||t==null||t===""?(this._$AH!==W&&this._$AR(),this._$AH=W):t!==this._$AH&&t!==Be&&this._(t):t._$litType$!==void 0?this.$(t):t.nodeType!==void 0?this.T(t):tl(t)?this.k(t):this._(t)}O(t){return this._$AA.parentNode.insertBefore(t,this._$AB)}T(t){this._$AH!==t&&(this._$AR(),this._$AH=this.O(t))}_(t){this._$AH!==W&&wo(this._$AH)?this._$AA.nextSibling.data=t:this.T(Vt.createTextNode(t)),this._$AH=t}$(t){let{values:n,_$litType$:o}=t,s=typeof o=="number"?this._$AC(t):(o.el===void 0&&(o.el=$o.createElement(ol(o.h,o.h[0]),this.options)),o);if(this._$AH?._$AD===s)this._$AH.p(n);else{let i=new ps(s,this),r=i.u(this.options);i.p(n),this.T(r),this._$AH=i}}_$AC(t){let n=el.get(t.strings);return n===void 0&&el.set(t.strings,n=new $o(t)),n}k(t){$r(this._$AH)||(this._$AH=[],this._$AR());let n=this._$AH,o,s=0;for(let i of t)s===n.length?n.push(o=new e(this.O(go()),this.O(go()),this,this.options)):o=n[s],o._$AI(i),s++;s<n.length&&(this._$AR(o&&o._$AB.nextSibling,s),n.length=s)}_$AR(t=this._$AA.nextSibling,n){for(this._$AP?.(!1,!0,n);t!==this._$AB;){let o=Yc(t).nextSibling;Yc(t).remove(),t=o}}setConnected(t){this._$AM===void 0&&(this._$Cv=t,this._$AP?.(t))}},Yt=class{get tagName(){return this.element.tagName}get _$AU(){return this._$AM._$AU}constructor(t,n,o,s,i){this.type=1,this._$AH=W,this._$AN=void 0,this.element=t,this.name=n,this._$AM=s,this.options=i,o.length>2||o[0]!==""||o[1]!==""?(this._$AH=Array(o.length-1).fill(new String),this.strings=o):this._$AH=W}_$AI(t,n=this,o,s){let i=this.strings,r=!1;if(i===void 0)t=Kt(this,t,n,0),r=!wo(t)||t!==this._$AH&&t!==Be,r&&(this._$AH=t);else{let a=t,c,m;for(t=i[0],c=0;c<i.length-1;c++)m=Kt(this,a[o+c],n,c),m===Be&&(m=this._$AH[c]),r||=!wo(m)||m!==this._$AH[c],m===W?t=W:t!==W&&(t+=(m??"")+i[c+1]),this._$AH[c]=m}r&&!s&&this.j(t)}j(t){t===W?this.element.removeAttribute(this.name):this.element.setAttribute(this.name,t??"")}},ms=class extends Yt{constructor(){super(...arguments),this.type=3}j(t){this.element[this.name]=t===W?void 0:t}},ds=class extends Yt{constructor(){super(...arguments),this.type=4}j(t){this.element.toggleAttribute(this.name,!!t&&t!==W)}},hs=class extends Yt{constructor(t,n,o,s,i){super(t,n,o,s,i),this.type=5}_$AI(t,n=this){if((t=Kt(this,t,n,0)??W)===Be)return;let o=this._$AH,s=t===W&&o!==W||t.capture!==o.capture||t.once!==o.once||t.passive!==o.passive,i=t!==W&&(o===W||s);s&&this.element.removeEventListener(this.name,this,o),i&&this.element.addEventListener(this.name,this,t),this._$AH=t}handleEvent(t){typeof this._$AH=="function"?this._$AH.call(this.options?.host??this.element,t):this._$AH.handleEvent(t)}},us=class{constructor(t,n,o){this.element=t,this.type=6,this._$AN=void 0,this._$AM=n,this.options=o}get _$AU(){return this._$AM._$AU}_$AI(t){Kt(this,t)}},il={M:gr,P:gt,A:wr,C:1,L:sl,R:ps,D:tl,V:Kt,I:Sn,H:Yt,N:ds,U:hs,B:ms,F:us},If=fr.litHtmlPolyfillSupport;If?.($o,Sn),(fr.litHtmlVersions??=[]).push("3.3.3");var vo=(e,t,n)=>{let o=n?.renderBefore??t,s=o._$litPart$;if(s===void 0){let i=n?.renderBefore??null;o._$litPart$=s=new Sn(t.insertBefore(go(),i),i,void 0,n??{})}return s._$AI(e),s};var wt={ATTRIBUTE:1,CHILD:2,PROPERTY:3,BOOLEAN_ATTRIBUTE:4,EVENT:5,ELEMENT:6},De=e=>(...t)=>({_$litDirective$:e,values:t}),Ee=class{constructor(t){}get _$AU(){return this._$AM._$AU}_$AT(t,n,o){this._$Ct=t,this._$AM=n,this._$Ci=o}_$AS(t,n){return this.update(t,n)}update(t,n){return this.render(...n)}};var{I:Nf}=il,rl=e=>e;var cl=e=>e.strings===void 0,al=()=>document.createComment(""),Tn=(e,t,n)=>{let o=e._$AA.parentNode,s=t===void 0?e._$AB:t._$AA;if(n===void 0){let i=o.insertBefore(al(),s),r=o.insertBefore(al(),s);n=new Nf(i,r,e,e.options)}else{let i=n._$AB.nextSibling,r=n._$AM,a=r!==e;if(a){let c;n._$AQ?.(e),n._$AM=e,n._$AP!==void 0&&(c=e._$AU)!==r._$AU&&n._$AP(c)}if(i!==s||a){let c=n._$AA;for(;c!==i;){let m=rl(c).nextSibling;rl(o).insertBefore(c,s),c=m}}}return n},Tt=(e,t,n=e)=>(e._$AI(t,n),e),Lf={},fs=(e,t=Lf)=>e._$AH=t,ll=e=>e._$AH,gs=e=>{e._$AR(),e._$AA.remove()};var pl=(e,t,n)=>{let o=new Map;for(let s=t;s<=n;s++)o.set(e[s],s);return o},te=De(class extends Ee{constructor(e){if(super(e),e.type!==wt.CHILD)throw Error("repeat() can only be used in text expressions")}dt(e,t,n){let o;n===void 0?n=t:t!==void 0&&(o=t);let s=[],i=[],r=0;for(let a of e)s[r]=o?o(a,r):r,i[r]=n(a,r),r++;return{values:i,keys:s}}render(e,t,n){return this.dt(e,t,n).values}update(e,[t,n,o]){let s=ll(e),{values:i,keys:r}=this.dt(t,n,o);if(!Array.isArray(s))return this.ut=r,i;let a=this.ut??=[],c=[],m,h,d=0,g=s.length-1,f=0,w=i.length-1;for(;d<=g&&f<=w;)if(s[d]===null)d++;else if(s[g]===null)g--;else if(a[d]===r[f])c[f]=Tt(s[d],i[f]),d++,f++;else if(a[g]===r[w])c[w]=Tt(s[g],i[w]),g--,w--;else if(a[d]===r[w])c[w]=Tt(s[d],i[w]),Tn(e,c[w+1],s[d]),d++,w--;else if(a[g]===r[f])c[f]=Tt(s[g],i[f]),Tn(e,s[d],s[g]),g--,f++;else if(m===void 0&&(m=pl(r,f,w),h=pl(a,d,g)),m.has(a[d]))if(m.has(a[g])){let x=h.get(r[f]),b=x!==void 0?s[x]:null;if(b===null){let N=Tn(e,s[d]);Tt(N,i[f]),c[f]=N}else c[f]=Tt(b,i[f]),Tn(e,s[d],b),s[x]=null;f++}else gs(s[g]),g--;else gs(s[d]),d++;for(;f<=w;){let x=Tn(e,c[w+1]);Tt(x,i[f]),c[f++]=x}for(;d<=g;){let x=s[d++];x!==null&&gs(x)}return this.ut=r,fs(e,c),Be}});var jf={},ws=De(class extends Ee{constructor(){super(...arguments),this.ot=jf}render(e,t){return t()}update(e,[t,n]){if(Array.isArray(t)){if(Array.isArray(this.ot)&&this.ot.length===t.length&&t.every((o,s)=>o===this.ot[s]))return Be}else if(this.ot===t)return Be;return this.ot=Array.isArray(t)?Array.from(t):t,this.render(t,n)}});var yr=De(class extends Ee{constructor(e){if(super(e),e.type!==wt.PROPERTY&&e.type!==wt.ATTRIBUTE&&e.type!==wt.BOOLEAN_ATTRIBUTE)throw Error("The `live` directive is not allowed on child or event bindings");if(!cl(e))throw Error("`live` bindings can only contain a single expression")}render(e){return e}update(e,[t]){if(t===Be||t===W)return t;let n=e.element,o=e.name;if(e.type===wt.PROPERTY){if(t===n[o])return Be}else if(e.type===wt.BOOLEAN_ATTRIBUTE){if(!!t===n.hasAttribute(o))return Be}else if(e.type===wt.ATTRIBUTE&&n.getAttribute(o)===t+"")return Be;return fs(e),t}});var p=(e,t)=>e?t(e):W,ie=(e,t)=>te(e,String,t);var yo=(e,{hint:t,optional:n},o)=>l`
  <label class="field">
    <span><span class="name">${e}</span> ${p(n,()=>l`<i>optional</i>`)}</span>
    ${p(t,()=>l`<small>${t}</small>`)} ${o}
  </label>
`,y=(e,t,n={})=>yo(t,n,l`
      <input
        type="text"
        dir="auto"
        name=${e}
        .defaultValue=${n.value??""}
        placeholder=${n.example??W}
        ?required=${!n.optional}
      />
    `),q=(e,t,n={})=>yo(t,n,l`
      <textarea
        rows="3"
        dir="auto"
        name=${e}
        .defaultValue=${n.value??""}
        placeholder=${n.example??W}
        ?required=${!n.optional}
      ></textarea>
    `),pe=(e,t,n={})=>yo(t,n,l`
      <input
        type="number"
        name=${e}
        .defaultValue=${n.value??""}
        min=${n.min??W}
        max=${n.max??W}
        ?required=${!n.optional}
      />
    `),at=(e,t,n={})=>yo(t,n,l`<input type="file" name=${e} required />`),H=(e,t,n)=>yo(t,{},l`
      <select name=${e}>
        ${n.map(({value:o,label:s,checked:i})=>l`<option value=${o} ?selected=${i}>${s}</option>`)}
      </select>
    `),xr=(e,t,{value:n,label:o,hint:s,checked:i})=>l`
  <label class="tick">
    <input type=${e} name=${t} value=${n} ?checked=${i} ?required=${e==="radio"} />
    <span><span class="name">${o}</span> ${p(s,()=>l`<small>${s}</small>`)}</span>
  </label>
`,Q=(e,t,n)=>xr("checkbox",e,{value:"on",label:t,...n}),An=(e,t)=>l`<fieldset>
    <legend>${e}</legend>
    ${t}
  </fieldset>`;function _e(e,t,n){let o=n.find(({checked:s})=>s)??n[0];return An(t,n.map(s=>xr("radio",e,{...s,checked:s===o})))}var $e=(e,t,n)=>An(t,n.map(o=>xr("checkbox",e,o)));var _t=e=>Array.isArray(e)?e:e===!0?["on"]:e===!1?[]:[String(e??"")],$s=(e=[])=>JSON.stringify(e.map(t=>t.trim()).filter(Boolean).sort()),xo=class{constructor(t,n,o){this.values=t,this.original=n,this.data=o}all=t=>this.values[t]??[];text=t=>this.all(t)[0]?.trim()??"";held=t=>this.all(t)[0]??String(this.original?.[t]??"");optional=t=>this.text(t)||void 0;lines=t=>this.text(t).split(`
`).map(n=>n.trim()).filter(Boolean);number=t=>Number(this.text(t));has=t=>this.all(t).length>0;file=t=>this.data?.get(t);isChanged=t=>$s(this.all(t))!==$s(_t(this.original?.[t]));changed=t=>this.isChanged(t)?this.text(t):void 0;get version(){return this.original?.version}},Ot=class extends xo{static sending;title="";words=[];chosen=[];rescue=!1;isKept=!0;isTouched=!1;isUnsaved=!1;isDrawn=!1;isBusy=!1;lost=[];tickets=[];problem;constructor(t){super({}),this.name=t}get saved(){let{name:t,title:n,values:o,original:s,words:i,chosen:r,rescue:a}=this;return structuredClone({name:t,title:n,values:o,original:s,words:i,chosen:r,rescue:a})}set(t,n){this.values[t]=[n],this.chosen=this.chosen.filter(o=>o.name!==t),this.save()}save(t){Object.assign(this,t,{isTouched:!0,isUnsaved:!1}),this.isKept&&U(At+this.name,this.saved)}release(){this.isTouched=this.isUnsaved=!1,U(At+this.name,void 0)}discard(){this.release(),Object.assign(this,{values:{},original:void 0,words:[],chosen:[],lost:[],problem:void 0})}clearWords(){for(let{name:t}of this.words)delete this.values[t];this.words=[],this.save()}overtakenIn(t){return Object.keys({...this.original,...t}).filter(o=>o!=="version").filter(o=>$s(_t(t[o]))!==$s(_t(this.original?.[o])))}},At="form::",_n=new Map;function ge(e){let t=_n.get(e)??ml(new Ot(e));return _n.set(e,t),t}function ml(e){let t=K(At+e.name,void 0);return t?Object.assign(e,t,{isTouched:!0}):e}var kr=e=>[..._n.values()].filter(({name:t})=>t.startsWith(e)),On=()=>[..._n.values()].filter(({isTouched:e,isDrawn:t,words:n})=>e&&!t&&n.length);function dl(){for(let e of _n.values())!e.isDrawn&&!(e.isTouched&&e.isKept)&&_n.delete(e.name),e.isDrawn=!1}function hl(e,t){At=`form:${e}:`;for(let n of mo(At))ge(n.slice(At.length));yn(n=>{if(!n.startsWith(At))return;let o=ge(n.slice(At.length));K(n,void 0)?ml(o):o.discard(),t()})}var En=e=>[...e.querySelectorAll(":is(input:not([type=file]), textarea, select)[name]")],vs=({type:e})=>e==="checkbox"||e==="radio",Mn=({type:e})=>e==="text"||e==="textarea",zt=e=>e.ariaLabel??e.closest("label")?.querySelector(".name")?.textContent??"",ul=e=>Map.groupBy(En(e),({name:t})=>t);function Bf(e){if(!(e instanceof HTMLSelectElement))return vs(e)?e.defaultChecked?[e.value]:[]:[e.defaultValue];let t=[...e.options];return[(t.find(({defaultSelected:n})=>n)??t[0])?.value??""]}var fl=({original:e},t,n)=>e&&t in e?_t(e[t]):n.flatMap(Bf);function Gf(e){let{name:t}=e;return e instanceof HTMLSelectElement?[...e.options].map(({value:n,text:o,selected:s})=>({name:t,value:n,label:o,isChosen:s})):vs(e)?[{name:t,value:e.value,label:zt(e),isChosen:e.checked}]:[]}function br(e,t){t.words=[];for(let[n,o]of ul(e)){let[s]=o;t.values[n]=o.filter(i=>i.checked||!vs(i)).map(({value:i})=>i),Mn(s)&&s.value.trim()&&s.value!==fl(t,n,o)[0]&&t.words.push({name:n,value:s.value,label:zt(s)})}}function gl(e,t){for(let[n,o]of ul(e)){t.values[n]??=fl(t,n,o);let s=t.values[n];for(let[i,r]of o.entries())r.readOnly=t.isBusy,vs(r)?r.checked=s.includes(r.value):r.value!==(s[i]??"")&&Df(r,s[i]??"")}}function wl(e,t){let n=En(e).flatMap(Gf),o=t.lost.length;return t.lost=t.chosen.filter(s=>!n.some(({name:i,value:r})=>i===s.name&&r===s.value)),t.chosen=[...t.lost,...n.filter(({isChosen:s})=>s)],o!==t.lost.length}function $l(e,{problem:t,name:n}){let o=e.querySelector(".problem");if(o?.textContent===t?.message)return;o?.remove();let s=En(e),i=s.find(m=>m.name===t?.field),r=`problem-${encodeURIComponent(n)}`;for(let m of s)m.ariaInvalid=m===i?"true":null,m===i?m.setAttribute("aria-describedby",r):m.removeAttribute("aria-describedby");if(!t)return;let a=Object.assign(document.createElement("p"),{id:r,className:"problem",role:"alert"});a.textContent=t.message;let c=i?.closest(".pair, fieldset")??i?.closest("label");c?c.after(a):e.append(a),i?.closest("details")?.setAttribute("open",""),i?.focus(),a.scrollIntoView({block:"nearest"})}function Df(e,t){let[n,o]=[e.value,e===document.activeElement&&Mn(e)?e.selectionStart:null];if(e.value=t,o===null)return;let s=t.startsWith(n.slice(0,o))?o:Math.max(0,o+t.length-n.length);n&&e.setSelectionRange(s,s)}var qf={back:"M19 12H5M11 6l-6 6 6 6",book:"M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zm0 0v14",close:"M6 6l12 12M18 6L6 18",die:"M6.5 4h11A2.5 2.5 0 0 1 20 6.5v11a2.5 2.5 0 0 1-2.5 2.5h-11A2.5 2.5 0 0 1 4 17.5v-11A2.5 2.5 0 0 1 6.5 4M8.5 8.5v.1M12 12v.1M15.5 15.5v.1",down:"M12 5v14M6 13l6 6 6-6",folder:"M3 6h6l2 2.5h10V19H3z",list:"M4 6l1.5 1.5L8 5M4 12l1.5 1.5L8 11M4 18l1.5 1.5L8 17M12 6.5h8M12 12.5h8M12 18.5h8",lock:"M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",map:"M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",menu:"M4 7h16M4 12h16M4 17h16",minus:"M5 12h14",more:"M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",next:"M9 6l6 6-6 6",pause:"M9 5v14M15 5v14",people:"M9 11a3.5 3.5 0 1 0-.01 0M2.5 20a6.5 6 0 0 1 13 0M16 4.3a3.5 3.5 0 0 1 0 6.4M18 14.7a6 6 0 0 1 3.5 5.3",picture:"M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15.5 9v.1",plus:"M12 5v14M5 12h14",screen:"M3 7l5-2v13l-5 2zM8 5h8v13H8zM16 5l5 2v13l-5-2z",search:"M10.5 17a6.5 6.5 0 1 0-.01 0M15.5 15.5L20 20",send:"M12 19V5M6 11l6-6 6 6",source:"M8 16l9-9M9 7h8v8",tag:"M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",undo:"M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",warning:"M12 4l9 16H3zM12 10v4M12 17v.1"},Sr=e=>l`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${e} /></svg>`,Y=e=>Sr(qf[e]);var ko=e=>async({currentTarget:t})=>{let n=e();!(n instanceof Promise)||t.matches(".repeats")||(t.ariaBusy="true",await n.finally(()=>t.removeAttribute("aria-busy")))},u=(e,t,n="")=>l`<button type="button" class="button ${n}" @click=${ko(t)}>${e}</button>`,E=(e,t,n,o="")=>l`<button type="button" class="icon-button ${o}" aria-label=${t} title=${t} @click=${ko(n)}>
    ${Y(e)}
  </button>`,tt=(e,t,n,o=!1)=>l`<button type="button" class="chip" aria-pressed=${t} ?disabled=${o} @click=${()=>n()}>
    ${e}
  </button>`,$=e=>l`<p class="hint">${e}</p>`,j=e=>l`<p class="warning">${Y("warning")}<span>${e}</span></p>`,X=(e,t="")=>l`<span class="tag ${t}">${e}</span>`,ye=()=>X(l`${Y("lock")} Secret`,"secret"),O=(e,t,n)=>l`
  <section class="section">
    <div class="section-head">
      <h2 class="label">${e}</h2>
      ${n}
    </div>
    ${t}
  </section>
`,$t=(e,t)=>l`
  <div class="coaching">
    <p class="label">${e}</p>
    <ul>
      ${t.map(n=>l`<li>${n}</li>`)}
    </ul>
  </div>
`,ze=e=>e.filter(t=>!!t),he=(e,t)=>l`
  <ul class="choices">
    ${ze(e).map(n=>{let o=()=>(t?.(),n.run());return l`
        <li>
          <button
            type="button"
            class=${n.danger?"danger":""}
            ?disabled=${!!n.barred}
            @click=${ko(o)}
          >
            <span>${n.label}</span> ${p(n.hint,s=>l`<small>${s}</small>`)}
          </button>
        </li>
      `})}
  </ul>
`,F=(e,t="")=>l`<p class="words ${t}" dir="auto">${e}</p>`;function xe({text:e,parts:t=[]},n=o=>o){let o=Array.from(e),s=(r,a)=>o.slice(r,a).join("");return[t.map(({kind:r,start:a,end:c},m)=>[n(s(t[m-1]?.end??0,a)),l`<bdi class=${r}>${n(s(a,c),r)}</bdi>`]),n(s(t.at(-1)?.end??0,o.length))]}var C=(e,t="")=>l`<ul class="rows ${t}">
    ${e}
  </ul>`,Et=e=>l`<ul class="tiles">
    ${e}
  </ul>`,Z=(e,t,n=!1)=>l`<details class="fold" ?open=${n}>
    <summary>${e}</summary>
    ${t}
  </details>`,G=(e,t,...n)=>l`
  <li>
    <div>${e} ${p(t,()=>l`<small>${t}</small>`)}</div>
    ${n}
  </li>
`,z=e=>l`<span class="unseen"> ${e}</span>`,S=(...e)=>l`<div class="buttons">${e}</div>`;var vl=new WeakMap;function yl(){if(!CSS.supports("field-sizing","content"))for(let e of document.querySelectorAll("textarea")){let t=`${e.offsetWidth} ${e.value}`;vl.get(e)!==t&&(vl.set(e,t),e.style.marginBottom=`${e.offsetHeight}px`,e.style.height="0",e.style.height=`${e.scrollHeight+e.offsetHeight-e.clientHeight}px`,e.style.marginBottom="")}}var kl="button, a[href], summary, label.tick";var[xl,Uf]=[6,20],ys={timeStamp:-1/0,x:0,y:0},xs=[],[ks,Tr]=[ys,ys],Jt,bo=e=>e instanceof Element?e.closest(kl):null,Ar=e=>({control:e,meaning:`${e.ariaLabel} ${(e.closest(".rows > li, .tile")??e).textContent}`}),_r=(e,t)=>Math.hypot(e.x-t.x,e.y-t.y),vt=()=>[...document.querySelectorAll("dialog[open]")].at(-1)??document.body;function bl(){let e=performance.now(),t=[...vt().querySelectorAll(kl)].flatMap(n=>{let o=n.getBoundingClientRect();if(o.bottom<0||o.top>innerHeight||!o.height)return[];let s=bo(document.elementFromPoint(o.x+o.width/2,o.y+o.height/2));return s===n?[{...Ar(s),box:o}]:[]});xs=[...xs.filter(n=>n.time>e-250),{time:e,places:t}]}function Wf(e,t){let{timeStamp:n,x:o,y:s}=e,i=e.pointerType==="mouse",r=bo(e.target);if(_r(e,ks)<=t&&n-ks.timeStamp<500)return"repeat";let a=Math.max(n-250,i?Tr.timeStamp:0),c=xs.find(({time:h})=>h>a)?.places.find(({box:h})=>h.left<=o&&o<=h.right&&h.top<=s&&s<=h.bottom),m=c?.control.isConnected&&!vt().contains(c.control);return c&&!m?c:r?Ar(r):void 0}function Ff(e,t){let n=e.detail&&Jt&&_r(e,Jt)<=Jt.slip?Jt.aim:void 0,o=bo(e.target);Jt=void 0;let s=()=>{e.preventDefault(),e.stopImmediatePropagation()};if(n==="repeat"||o?.closest("[aria-busy=true]:not(form)"))return s();let i=n?.control??o;if(i&&e.detail&&(ks=i.matches(".repeats")?ys:e),!n)return;let r=n.control.isConnected&&Ar(n.control).meaning===n.meaning;r&&n.control===o||(s(),r?n.control.click():t())}function Sl(e){let t=(n,o)=>addEventListener(n,o,{capture:!0,passive:n==="wheel"});t("pointermove",n=>{_r(n,Tr)>xl&&(Tr=n)}),t("pointerdown",n=>{let o=n.pointerType==="mouse"?xl:Uf;Jt={x:n.x,y:n.y,slip:o,aim:Wf(n,o)}}),t("mousedown",n=>Jt?.aim==="repeat"&&n.preventDefault()),t("click",n=>Ff(n,e)),t("keydown",n=>n.repeat&&n.key==="Enter"&&bo(n.target)&&n.preventDefault()),t("input",({target:n})=>{bo(n)||(ks=ys)});for(let n of["wheel","pointercancel"])t(n,()=>xs=[])}var Hf=20,Tl=new Map,Al=[],Or=!1,bs=!1,Er=!1;addEventListener("beforeinput",()=>{Er=!0,setTimeout(()=>Er=!1)},!0);function Xe(e,t="screen"){Tl.set(t,e),I()}function I(){Or||queueMicrotask(Vf),Or=!0}function _l(){bs||(bs=!0,setTimeout(()=>{bs=!1,I()},Hf))}var ue=e=>Al.push(e);function Vf(){Or=!1;let e=Kf();(bs||!Er)&&bl(),dl();for(let t of["screen","dialogs"])vo(Tl.get(t)?.()??W,document.getElementById(t));for(let t of Al.splice(0))t();yl(),e()}function Kf(){let e=document.activeElement,t=Ol(e),{form:n,name:o,selectionStart:s,selectionEnd:i}=e,r=`[data-draft="${CSS.escape(n?.dataset.draft??"")}"] textarea[name="${CSS.escape(o)}"]`;return()=>{if(e.isConnected||document.activeElement!==document.body)return;let a=document.querySelector(r);re(a??t.findLast(c=>c.isConnected)),a?.setSelectionRange(s,i)}}function re(e){e instanceof HTMLElement&&e.focus({preventScroll:!0})}var Cn=e=>e.preventDefault(),_=e=>(...t)=>{e(...t),I()};function Ol(e){let t=e?.closest("[tabindex]");return t?[...Ol(t.parentElement),t]:[]}var Yf=3e3,zf="The server cannot be reached. This will load as soon as it can.",So=()=>l`<p class="hint loading">One moment…</p>`;function M(e,t={},n=()=>0){let o=0,s=()=>({subject:JSON.stringify([n(),t.erasures]),version:`${t.version} ${o}`}),i,r;async function a(){let f=s();i=f;let w=await e().then(b=>({value:b}),b=>b instanceof P?{refusal:b}:Promise.reject(b));if(i!==f)return;let x="refusal"in w&&kn.includes(w.refusal.code);x&&setTimeout(h,Yf),r={...f,...w,...x&&{value:c()?.value}},i=void 0,I()}let c=()=>r?.subject===s().subject?r:void 0;function m(){let{subject:f,version:w}=s();return c()?.version!==w&&i?.subject!==f&&a(),c()?.value}let h=_(()=>o++),d=({message:f})=>l`<p class="problem" role="alert">${f===Wt.message?zf:f}</p>`;function g(f){let w=m(),x=c()?.refusal;return[p(x,d),w===void 0?p(!x,So):f(w)]}return Object.assign(g,{latest:m,refresh:h})}var Jf=5e3,Qf=20,El=0;function Mt(e){let t=vt().querySelector(":scope > .announcer");t?.append(Object.assign(document.createElement("p"),{textContent:e})),t&&t.children.length>Qf&&t.firstElementChild?.remove()}function oe(e){let t=document.getElementById("toast");t.textContent=e,t.togglePopover(!1),t.togglePopover(!0),clearTimeout(El),El=setTimeout(()=>t.togglePopover(!1),Jf),Mt(e)}function Ml(e){let t=[...vt().querySelectorAll("[role=alert]")],n=o=>o.textContent?.includes(e)&&getComputedStyle(o).visibility==="visible";t.some(n)||oe(e)}async function Me(e){let t=await navigator.clipboard?.writeText(e).then(()=>!0,()=>!1);oe(t||Xf(e)?"Copied.":"This browser would not copy it. Select the text, and copy it yourself.")}function Xf(e){let t=document.activeElement,n=Object.assign(document.createElement("textarea"),{value:e,readOnly:!0,className:"unseen"});vt().append(n),n.select();let o=document.execCommand("copy");return n.remove(),re(t),o}function Ss(){for(let e of document.querySelectorAll(".announcer"))e.replaceChildren()}function Pl(e,t){let n={buffer1index:-1,buffer2index:-1,chain:null},o=Math.min(e.length,t.length);for(let A=0;A<o&&e[A]===t[A];A++)n={buffer1index:A,buffer2index:A,chain:n};let s=n.buffer1index+1,i=16,r=new Map,a=[];for(let A=s;A<t.length;A++){let R=t[A],B=r.get(R);B?(B.push(A),B.length===i+1&&a.push(B)):r.set(R,[A])}let c=new Uint8Array(t.length),m=new Int32Array(t.length).fill(-1),h=new Map,d=0;for(let A of a){h.set(A,d);for(let R=0;R<A.length;R++)m[A[R]]=d+R;d+=A.length}let g=1;for(;g<d;)g<<=1;let f=new Int32Array(2*g);f.fill(1,g,g+d);for(let A=g-1;A>0;A--)f[A]=f[2*A]+f[2*A+1];function w(A){if(A>=d)return-1;let R=A+g;for(;f[R]===0;){for(;R&1;)R>>=1;if(R===0)return-1;R++}for(;R<g;)R=f[2*R]?2*R:2*R+1;return R-g}function x(A,R){c[A]=R?1:0;let B=m[A];if(B<0)return;let we=R?-1:1;for(let ke=B+g;ke>0;ke>>=1)f[ke]+=we}function b(A,R){let B=N[A];B!==R&&(B&&x(B.buffer2index,!1),x(R.buffer2index,!0),N[A]=R)}let N=[n];for(let A=s;A<e.length;A++){let R=e[A],B=r.get(R);if(!B)continue;let we=B.length>i?h.get(B):-1,ke=0,Oe=N[0],ne=0;for(;;){let ut=N[ke].buffer2index,Ae=ne,Re=B.length;for(;Ae<Re;){let et=Ae+Re>>>1;B[et]<=ut?Ae=et+1:Re=et}if(we<0){for(;Ae<B.length&&c[B[Ae]];)Ae++;if(Ae===B.length)break;ne=Ae}else{let et=w(we+Ae);if(et===-1||et>=we+B.length)break;ne=et-we}let Dt=B[ne];for(Ae=ke+1,Re=N.length;Ae<Re;){let et=Ae+Re>>>1;N[et].buffer2index<Dt?Ae=et+1:Re=et}let po=Ae-1,Of={buffer1index:A,buffer2index:Dt,chain:N[po]};if(b(ke,Oe),ke=po+1,Oe=Of,ke===N.length)break;ne++}b(ke,Oe)}return N[N.length-1]}function Il(e,t){let n=Pl(e,t),o=[],s=e.length,i=t.length,r={common:[]};function a(){r.common.length&&(r.common.reverse(),o.push(r),r={common:[]})}for(let c=n;c!==null;c=c.chain){let m={buffer1:[],buffer2:[]};for(;--s>c.buffer1index;)m.buffer1.push(e[s]);for(;--i>c.buffer2index;)m.buffer2.push(t[i]);(m.buffer1.length||m.buffer2.length)&&(a(),m.buffer1.reverse(),m.buffer2.reverse(),o.push(m)),s>=0&&r.common.push(e[s])}return a(),o.reverse(),o}function Cl(e,t){let n=Pl(e,t),o=[],s=e.length,i=t.length;for(let r=n;r!==null;r=r.chain){let a=s-r.buffer1index-1,c=i-r.buffer2index-1;s=r.buffer1index,i=r.buffer2index,(a||c)&&o.push({buffer1:[s+1,a],buffer1Content:e.slice(s+1,s+1+a),buffer2:[i+1,c],buffer2Content:t.slice(i+1,i+1+c)})}return o.reverse(),o}function Zf(e,t,n){let o=[];function s(m,h){o.push({ab:h,oStart:m.buffer1[0],oLength:m.buffer1[1],abStart:m.buffer2[0],abLength:m.buffer2[1]})}Cl(t,e).forEach(m=>s(m,"a")),Cl(t,n).forEach(m=>s(m,"b")),o.sort((m,h)=>m.oStart-h.oStart);let i=[],r=0;function a(m){m>r&&(i.push({stable:!0,buffer:"o",bufferStart:r,bufferLength:m-r,bufferContent:t.slice(r,m)}),r=m)}let c=0;for(;c<o.length;){let m=o[c++],h=m.oStart,d=m.oStart+m.oLength,g=[m];for(a(h);c<o.length;){let f=o[c],w=f.oStart;if(w>d)break;d=Math.max(d,w+f.oLength),g.push(f),c++}if(g.length===1){if(m.abLength>0){let f=m.ab==="a"?e:n;i.push({stable:!0,buffer:m.ab,bufferStart:m.abStart,bufferLength:m.abLength,bufferContent:f.slice(m.abStart,m.abStart+m.abLength)})}}else{let f={a:[e.length,-1,t.length,-1],b:[n.length,-1,t.length,-1]};for(let A of g){let R=A.oStart,B=R+A.oLength,we=A.abStart,ke=we+A.abLength,Oe=f[A.ab];Oe[0]=Math.min(we,Oe[0]),Oe[1]=Math.max(ke,Oe[1]),Oe[2]=Math.min(R,Oe[2]),Oe[3]=Math.max(B,Oe[3])}let w=f.a[0]+(h-f.a[2]),x=f.a[1]+(d-f.a[3]),b=f.b[0]+(h-f.b[2]),N=f.b[1]+(d-f.b[3]);i.push({stable:!1,aStart:w,aLength:x-w,aContent:e.slice(w,x),oStart:h,oLength:d-h,oContent:t.slice(h,d),bStart:b,bLength:N-b,bContent:n.slice(b,N)})}r=d}return a(t.length),i}function Rl(e,t){for(let n of t)e.push(n)}function Mr(e,t){return typeof e=="string"?e.split(t):e}function Nl(e,t,n,o){let i={...{excludeFalseConflicts:!0,stringSeparator:/\s+/},...o},r=Zf(Mr(e,i.stringSeparator),Mr(t,i.stringSeparator),Mr(n,i.stringSeparator)),a=[],c=[];function m(){c.length&&a.push({ok:c}),c=[]}function h(d,g){if(d.length!==g.length)return!1;for(let f=0;f<d.length;f++)if(d[f]!==g[f])return!1;return!0}return r.forEach(d=>{d.stable?Rl(c,d.bufferContent):i.excludeFalseConflicts&&h(d.aContent,d.bContent)?Rl(c,d.aContent):(m(),a.push({conflict:{a:d.aContent,aIndex:d.aStart,o:d.oContent,oIndex:d.oStart,b:d.bContent,bIndex:d.bStart}}))}),m(),a}var Ll=4e3,eg=e=>e.split(/(?<=\n)/),Cr=e=>e.match(/\s*\S+|\s+/g)??[],jl=(e,t,n,o)=>Nl(e,t,n).flatMap(({ok:s=[],conflict:i})=>i?o(i.a.join(""),i.o.join(""),i.b.join("")):[s.join("")]);function tg(e,t,n){let[o,s,i]=[e,t,n].map(Cr),r=s.length>Ll?[{mine:e,theirs:n}]:jl(o,s,i,(a,c,m)=>[{mine:a,theirs:m}]);return r.every(a=>typeof a=="string")?r:[{mine:e,theirs:n}]}function Bl(e,t,n){let[o,s,i]=[e,t,n].map(r=>eg(r&&`${r.trimEnd()}
`));return jl(o,s,i,tg)}var Rr=e=>e.map(t=>typeof t=="string"?t:t.theirs+t.mine).join("").trimEnd();function Pr(e,t,n){let o=(i,r)=>String(i.filter(a=>r.includes(a))),s=o(e,t)===o(t,e)?[...n,...e]:[...e,...n];return[...new Set(s)].filter(i=>!t.includes(i)||e.includes(i)&&n.includes(i))}function Gl(e,t){let[n,o]=[Cr(e),Cr(t)];return n.length>Ll?[{text:e,differs:!0}]:Il(n,o).map(s=>({text:(s.common??s.buffer1??[]).join(""),differs:!s.common}))}var ng=new Intl.ListFormat("en-GB"),og=new Intl.DateTimeFormat(void 0,{timeStyle:"short"}),Dl=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"}),sg=new Intl.DateTimeFormat(void 0,{dateStyle:"full"}),ae=e=>ng.format(e),T=(e,t,n=`${t}s`)=>`${e.toLocaleString("en")} ${e===1?t:n}`,se=e=>e.charAt(0).toUpperCase()+e.slice(1).replaceAll("_"," ");function Ts({numerator:e,denominator:t}){let n=Math.round(100*e/t);return n===100&&e<t?">99%":n===0&&e>0?"<1%":`${n}%`}var Fe=({beginning:e},t)=>`Session ${t+(e?.first_session??1)-1}`,nt=(e,t,n)=>[t?Fe(e,t):"Between sessions",k(n??"")].filter(Boolean).join(" \xB7 "),To=e=>e?`${T(e,"session")} ago`:"in the latest session",Rn=e=>Array.from({length:e.sessions},(t,n)=>e.sessions-n).map(t=>({value:String(t),label:Fe(e,t)})),As=e=>l`<time datetime=${e} title=${Dl.format(new Date(e))}>${og.format(new Date(e))}</time>`,Se=e=>l`<time datetime=${e}>${Dl.format(new Date(e))}</time>`,Pn=e=>sg.format(new Date(e)),He={gm:"GM",player:"player",spectator:"spectator"};function ig(e,t,n){let[o,s,i]=[e.all(t),_t(e.original?.[t]),_t(n[t])],r=`[data-draft="${CSS.escape(e.name)}"] [name="${CSS.escape(t)}"]`,a=document.querySelector(r),c={name:t,values:o,label:a&&zt(a)||se(t),clashes:[]};if(String(o)===String(i))return c;if(a?.type==="checkbox")return{...c,values:Pr(o,s,i)};if(a?.dataset.keys!==void 0){let[d,g,f]=[o,s,i].map(([w=""])=>w.split(" ").filter(Boolean));return{...c,values:[Pr(d,g,f).join(" ")]}}if(a&&!Mn(a))return{...c,clashes:[{mine:ql(a,o),theirs:ql(a,i)}]};let m=Bl(o[0]??"",s[0],i[0]),h=a?.type==="text"?Rr(m).replaceAll(`
`," "):Rr(m);return{...c,values:[h],clashes:m.filter(d=>typeof d!="string")}}function ql(e,[t]){return e instanceof HTMLSelectElement?[...e.options].find(n=>n.value===t)?.text??t:e.type==="hidden"?"Another":t}var Ul=(e,t,n)=>l`
  <div>
    <p class="label">${e}</p>
    <p class="words" dir="auto">
      ${Gl(t,n).map(({text:o,differs:s})=>s?l`<mark>${o}</mark>`:o)}
    </p>
  </div>
`;function Wl(e,t){if(!t)return;let n=e.original?e.overtakenIn(t):[],o=n.filter(r=>r in e.values&&e.isChanged(r)).map(r=>ig(e,r,t));function s(){if(t){for(let r of n)delete e.values[r];for(let{name:r,values:a}of o)e.values[r]=a;e.original=t,n.length&&Object.assign(e,{problem:void 0,isUnsaved:e.isTouched})}}if(!o.some(({clashes:r})=>r.length))return void s();let i=({label:r,clashes:a})=>a.map(({mine:c,theirs:m})=>l`<div class="clash">${Ul(`${r}: theirs`,m,c)} ${Ul("Yours",c,m)}</div>`);return[j("Someone else changed the same part while you were writing."),o.map(i),S(u("Keep both",_(s),"small primary"),l`<small>Then take out what you do not want. Where only one can stand, it is yours.</small>`)]}var rg=De(class extends Ee{render(e){}update({element:e},[t]){ue(()=>t(e))}});function V(e,t){let{title:n,rescue:o=!1,look:s=""}=e,i=ge(e.draft||n);Object.assign(i,{title:n,rescue:o,isKept:e.draft!==!1,isDrawn:!0});for(let[h,d]of Object.entries(e.about??{}))d&&(i.values[h]=[String(d)]);let r=i.isBusy?void 0:Wl(i,e.original?.())??(!e.isPartial&&ag(i));if(e.original&&!i.original&&!i.isBusy)return So();function a(h){gl(h,i),$l(h,i),!e.isPartial&&wl(h,i)&&I(),i.isUnsaved&&i.save()}let c=_(h=>{i.isBusy||(br(h.currentTarget,i),i.chosen=i.lost,Object.assign(i,{problem:void 0,isTouched:!0,isUnsaved:!0}))});function m(h){if(h.preventDefault(),r)return h.currentTarget.querySelector(".obstacle button")?.scrollIntoView({block:"center"});i.isBusy||cg(h.currentTarget,h.submitter,i,e).finally(I),I()}return l`
    <form
      class="form ${s}"
      autocomplete="off"
      data-draft=${i.name}
      aria-busy=${i.isBusy}
      ${rg(a)}
      @submit=${m}
      @input=${c}
    >
      ${p(r,()=>l`<div class="obstacle" role="alert">${r}</div>`)}
      ${typeof t=="function"?t(i):t}
    </form>
  `}function ag(e){if(!e.lost.length)return;let t=ae(e.lost.map(({label:o})=>D(o.trim()))),n=_(()=>Object.assign(e,{chosen:[],lost:[]}));return[j(`You chose ${t}, which is no longer offered.`),S(u("Go on without",n,"small"))]}async function cg(e,t,n,{send:o,repeats:s}){if(br(e,n),n.problem=lg(e),n.problem)return;let i=new FormData(e,t),r=Object.fromEntries([...i.keys()].map(m=>[m,i.getAll(m).map(String)])),a=[];n.tickets=a,Ot.sending=n;let c=(async()=>o(new xo(r,n.original,i)))();if(Ot.sending=void 0,a.length&&s)return n.clearWords(),c;a.length&&n.release(),n.isBusy=!s;try{await c,s||n.discard()}catch(m){if(!(m instanceof P)||!e.isConnected||n.tickets!==a)throw m;for(let{outbox:h,id:d}of a)h.dismiss(d);n.save(),n.problem=pg(e,m)}finally{Object.assign(n,{isBusy:!1,tickets:[]})}}function lg(e){let t=En(e).find(n=>n instanceof HTMLSelectElement?n.selectedIndex<0:n.required&&!n.value.trim());return t&&{field:t.name,message:`${D(zt(t))} cannot be left blank.`}}function pg(e,{field:t,value:n,message:o}){let s=En(e).filter(a=>Mn(a)||a.type==="number"),i=s.filter(a=>n!==void 0&&a.value.trim()===String(n)),r=i.find(({name:a})=>a===t)??i[0]??s.find(({name:a})=>a===t);return r?{field:r.name,message:o.replace(/^The field “.*?”/,()=>D(zt(r)))}:{message:o}}var J=(e,t="primary")=>l`<button class="button ${t}">${e}</button>`,Ct=(e,t)=>u("Cancel",()=>{for(let{outbox:n,id:o}of e.tickets)n.withdraw(o)?n.dismiss(o):oe("That was already on its way, so it cannot be taken back.");e.tickets=[],e.discard(),t()},"quiet");function mg(e){let t=e.match(/#((?:campaign|host|key|invitation)=[\w%=&+.~-]*[\w%=+~-])/)?.[1]??"",n=new URLSearchParams(t);if(n.get("host")||n.get("campaign")&&(n.get("key")||n.get("invitation")))return t;let o=n.has("campaign")?"That is the table\u2019s address, which holds no key. Your own link has \u201Ckey=\u201D in it.":"That is not a whole Storyfold link. Yours has \u201C#campaign=\u201D in it.";throw new P({code:"malformed",message:o,field:"link"})}function dg(e){let t=`#${mg(e.text("link"))}`;location.hash===t?location.reload():location.assign(t)}var _s=()=>V({title:"Open a link",draft:!1,look:"card",send:dg},[y("link","Paste your link",{hint:"It works here even if it starts with an older address."}),J("Open it","")]);var Rt=[],hg=0,Fl=()=>({});function Ir(e){Fl=e}var Hl=({id:e})=>document.getElementById(e),Vl=({title:e})=>typeof e=="string"?e:e();function Ao(e){Hl(e)?.close(),Rt=Rt.filter(t=>t!==e),I()}var Pe=()=>Rt.toReversed().forEach(Ao);function Kl(){let e=Rt,t=e.at(-1);Pe();function n(){for(let{title:o,body:s,look:i}of e)L(o,s,i)}return t&&{title:Vl(t),reopen:n}}function ug(e){let{control:t,notices:n}=e===Rt.at(-1)?Fl(e.look):{},o=s=>e.look==="menu"&&s.target===s.currentTarget&&Ao(e);return l`
    <dialog
      id=${e.id}
      class=${e.look}
      aria-labelledby="${e.id}-title"
      @close=${()=>Ao(e)}
      @click=${o}
    >
      <div class="dialog-head">
        <h2 id="${e.id}-title">${Vl(e)}</h2>
        ${t} ${E("close","Close",()=>Ao(e))}
      </div>
      ${n}
      <div class="dialog-body" tabindex="0">${e.body(()=>Ao(e))}</div>
      <div class="announcer unseen" role="log"></div>
    </dialog>
  `}function L(e,t,n=""){let o={id:`dialog-${++hg}`,title:e,look:n,body:t};Rt=[...Rt,o],Xe(()=>te(Rt,({id:s})=>s,ug),"dialogs"),queueMicrotask(()=>{let s=Hl(o);s?.showModal();let i=s?.querySelector(".dialog-body"),r=i?.querySelector("button, input, select, textarea");re(r?.matches("textarea, [type=text], [type=search], [type=number], .menu button")?r:i)})}function v({verb:e,fields:t,send:n,look:o,...s}){let i=r=>V({...s,send:async a=>Promise.resolve(n(a)).then(r)},a=>l`
        ${t(a)}
        <div class="buttons end">${Ct(a,r)} ${J(e)}</div>
      `);L(s.title,i,o)}var ce=(e,t,n,o)=>v({title:e,verb:n,send:o,draft:!1,fields:()=>l`<p>${t}</p>`}),ee=(e,...t)=>L(e,n=>t.map(o=>Array.isArray(o)?o:o()).map(o=>o.some(Boolean)?he(o,n):""),"menu");function Yl(e,t){let[n,o]=ze(t);return o?ee(e,t):n?.run()}var yt=(e,t,n)=>l`
  <main class="front" tabindex="-1">
    <header>
      <a class="brand" href="#"><img src="web/icon.svg" alt="" width="28" height="28" /> Storyfold</a>
      <h1>${e}</h1>
      ${p(t,()=>l`<p class="lead">${t}</p>`)}
    </header>
    ${n}
  </main>
`;var fg=6e4,zl=99,gg=matchMedia("(display-mode: standalone)").matches,_o=new Map;function Os(){for(let e of be().filter(({refused:t})=>!t))new fe(e.key,e.campaign).json("GET ./inbox").then(_(t=>_o.set(e.key,t)),_(({code:t})=>t==="forbidden"&&wg(e)))}function wg({key:e}){_o.delete(e),U("seats",be().map(t=>t.key===e?{...t,refused:!0}:t))}var $g=({key:e})=>!!_o.get(e)?.calls.length;function vg({unread:e,calls:t}){let n=e>zl?`${zl}+`:e,o=[...new Set(t.map(({text:s})=>s))];return l`
    ${X(e?`${n} new`:"Nothing new",e?"new":"")}
    ${p(t.length,()=>l`<p class="awaited"><strong>Waiting on you</strong> since ${Se(t[0].at)}. ${o.join(" ")}</p>`)}
  `}function yg({campaign:e,seat:t,title:n,name:o,role:s,refused:i,key:r},a){let c=le({campaign:e,...a?.get("campaign")===e&&Object.fromEntries(a),seat:t}),h=l`<a class="row-link" href=${c} @click=${()=>location.hash===c&&location.reload()}><strong>${n}</strong></a>`,d=`${k(o)}, ${He[s]}${i?". It did not open last time.":""}`,{moves:g}=K(`${e}:${t}:outbox`,{moves:[]}),f=g.filter(({refusal:b})=>!b).length,w="This browser will need that seat\u2019s link again, and loses its drafts. Its other seats stay.",x=()=>ce(`Forget ${k(o)}\u2019s seat?`,w,"Forget",()=>uo({campaign:e,seat:t}));return l`<li class="kept-seat">
    <div>${h} <small>${d}</small></div>
    ${u(["Forget",z(`${o} at ${n}`)],x,"small quiet")} ${p(_o.get(r),vg)}
    ${p(f,()=>l`<p class="awaited">${T(f,"move")} not sent yet. Open the table to send.</p>`)}
  </li>`}function xg(){let e=[...new Set(be().map(({name:o})=>k(o)))],n=`This browser will need the links again, and loses its drafts.${e.length>1?` That is for all of ${e.join(", ")}: to forget one, use the button beside it.`:""} Nothing changes at any table.`;ce("Forget everything?",n,"Forget",()=>uo({}))}function Pt(e,t){Os(),as().then(_(n=>n.some(({key:o})=>!_o.has(o))&&Os())),setInterval(Os,fg),document.addEventListener("visibilitychange",()=>document.hidden||Os()),Xe(()=>{let[n,o]=[be(),K("host","")];return document.title=`${n.some($g)?"\u25CF Waiting on you \xB7 ":""}Storyfold`,yt("A table for story games","Play by the link that your GM sends. There is no account, and nothing to install.",l`
        ${p(e,j)}
        ${p(n.length,()=>O(Ut(n)?"Who is playing?":"Your seats",C(n.map(s=>yg(s,t)))))}
        ${Z("I have a link",_s(),!!e||gg&&!n.length)}
        ${p(!o,()=>$(l`Hosting? Open the link that <code>storyfold serve</code> printed.`))}
        <div class="buttons">
          ${p(o,()=>l`<a class="button" href="#host">The host’s page</a>`)}
          ${p(o||n.length,()=>u(Ut(n)?"Forget everyone on this device":"Forget me on this device",xg,"quiet"))}
        </div>
      `)})}var Jl="later";function Ql({api:e,games:t}){let n=M(()=>e.json("GET api/designs")),o=({designs:s})=>_e("design","Sheet and rolls",[{value:Jl,label:"Decide later",hint:"Pick one of these at the table, load a file, or design your own."},...s.map(({name:i,title:r,about:a})=>({value:i,label:r,hint:a.split(". ")[0]}))]);v({title:"New campaign",verb:"Create it",isPartial:!0,fields:s=>l`
      ${y("name","Campaign name",{example:"The Salt Road"})}
      ${_e("game","Game",t.map(({name:i,title:r,summary:a})=>({value:i,label:r,hint:a})))}
      ${p(s.text("game")==="freeform",()=>n(o))}
      ${y("gm","Your name",{hint:"You will be its GM."})}
    `,async send(s){let i=s.optional("design"),r={name:s.text("name"),game:s.text("game"),gm:s.text("gm")},{id:a,key:c}=await e.once("POST api/campaigns",{},{...r,design:i===Jl?void 0:i});location.assign(le({campaign:a,key:c}))}})}function Xl(e,{id:t,name:n,about:o}){v({title:n,verb:"Add it",fields:()=>l`<p>${o}</p>`,async send(){Es(n,await e.api.once("POST api/samples/{sample}",{sample:t})),await e.refresh()}})}function Zl(e){v({title:"Import an archive",verb:"Import",draft:!1,fields:t=>l`
      ${at("archive","Archive",{hint:"A .jsonl file, exported by a host or a GM. A damaged one changes nothing."})}
      ${Q("copy","Import it as a copy",{hint:"Needed if this server has the campaign, or once had it."})}
      ${p(!t.has("copy"),()=>Q("links","Make new links",{hint:"Otherwise everyone keeps their old one."}))}
    `,async send(t){let n={as_copy:t.has("copy"),new_links:t.has("copy")||t.has("links")},o=await e.api.once("POST api/imports",n,t.file("archive"));await Nr(e,o)}})}function Es(e,{id:t,seats:n},o,s=[(n.find(({role:i})=>i==="gm")??n[0]).seat]){let i=n.filter(({seat:c})=>s.includes(c));for(let{link:c,...m}of i)qt({campaign:t,title:e,...m});let r=i.some(({role:c})=>c==="gm");function a({seat:c,name:m,role:h,link:d,key:g}){let f=le({campaign:t,key:g}),w=l`<a class="button small" href=${f} target="_blank">Open${z(`as ${m}`)}</a>`,x=u("Copy link",()=>Me(d),"small quiet");return G(l`<strong>${m}</strong>`,He[h],x,p(r||s.includes(c),()=>w))}L(`${k(e)} is ready`,()=>[o,$("Each seat has a link of its own, shown only now. A GM can make new ones later."),p(!r,()=>$("Send the GM\u2019s link to the GM. It shows the secrets of the campaign that you are playing in.")),C(n.map(a))])}async function Nr(e,t){let{name:n,events:o,warning:s,seats:i}=t;await e.refresh();let r=l`<p>${D(n)} is here, with ${T(o,"event")}. ${s}</p>`;i.length?Es(n,t,r):L("Imported",()=>r)}var kg={session:"after a session",upgrade:"before an upgrade",manual:"made by hand",uploaded:"uploaded"},Lr=e=>new Date(e).toLocaleString([],{dateStyle:"medium",timeStyle:"short"});function ep(e,t){let n=t.map(({name:r,at:a,occasion:c})=>({value:r,label:[Lr(a),kg[c]].filter(Boolean).join(", ")})),o=t[0].name,s=M(()=>e.api.json("GET api/backups/{backup}/campaigns",{backup:o}),{},()=>o),i=({id:r,name:a,events:c,last_played:m})=>({value:r,label:a,hint:`${T(c,"event")} \xB7 last played ${Lr(m)}`});v({title:"Restore a campaign",verb:"Restore it",draft:!1,fields(r){return o=r.text("backup")||o,[H("backup","From the backup of",n),s(({campaigns:a})=>_e("campaign","Campaign",a.map(i))),$("Nothing is overwritten. If this server has the campaign, or had it, it comes as a copy with new links.")]},async send(r){let a={campaign:r.text("campaign")};await Nr(e,await e.api.once("POST api/backups/{backup}/restores",{backup:o},a))}})}function bg(e){v({title:"Restore from a file",verb:"Upload it",draft:!1,fields:()=>at("backup","Backup",{hint:"A .db file that Storyfold made, here or on another computer."}),async send(t){let{name:n}=await e.api.json("POST api/backups",{},t.file("backup")),{backups:o}=await e.api.json("GET api/backups");ep(e,o.filter(s=>s.name===n))}})}function jr(e,{automatic:t,backups:n,problem:o}){let s=n.find(({occasion:r})=>r!=="uploaded"),i=()=>e.api.download("GET api/backups/{backup}",{backup:o&&s?s.name:"now"});return O("Backups",l`<div class="form">
      ${p(o,j)}
      <p>${s?`The last backup was made on ${Lr(s.at)}.`:"No backup has been made yet."}</p>
      ${$(t?"Each change is backed up within minutes, on this computer\u2019s own disk. Keep a download somewhere else.":"This server makes none by itself.")}
      ${S(u("Download a backup",i),p(n.length,()=>u("Restore a campaign",()=>ep(e,n))),u("Restore from a file",()=>bg(e),"quiet"))}
    </div>`)}var Sg=/^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/,Br=4;function Gr(e){let t=e.length+2*Br,n=e.flatMap((o,s)=>[...o].map((i,r)=>i==="1"?`M${r} ${s}h1v1h-1z`:""));return l`
    <svg
      class="qr"
      viewBox="${-Br} ${-Br} ${t} ${t}"
      role="img"
      aria-label="The link as a QR code"
    >
      <path d=${n.join("")} />
    </svg>
  `}function In(e,t,n,o){let s=M(()=>e.json("POST ./qr",{},{link:n}));L(t,()=>l`
      <p>${o}</p>
      ${p(Sg.test(new URL(n).hostname),()=>j(l`
          This link works only on this computer. For other devices, start the server with
          <code>make share</code> or <code>storyfold serve --share</code>, and make the link again.
        `))}
      <div class="inline">
        <input
          type="url"
          readonly
          aria-label="Link"
          .value=${n}
          @focus=${i=>i.target.select()}
        />
        ${u("Copy",()=>Me(n),"primary")}
      </div>
      <div class="centred">
        ${s(({rows:i})=>Gr(i))} ${$("In the same room? Point a phone\u2019s camera here.")}
      </div>
    `)}function np(e,t){let{id:n,name:o}=t,s=new fe(e.api.key,n),i=xn(n).find(({role:c})=>c==="gm")??xn(n)[0],r=async()=>i&&await new fe(i.key,n).works()?location.assign(le({campaign:n,seat:i.seat})):tp(s),a=()=>[{label:"Export",hint:"An archive of the whole history, secrets too.",run:()=>s.download("GET ./export")},{label:"Fork",hint:"A new campaign with the same past.",run:()=>Dr(s,o,e.refresh)},{label:"New link",hint:"For a GM or a player who has lost theirs.",run:()=>tp(s)},{label:"Rename",run:()=>Tg(e,s,o)},{label:"Delete",danger:!0,run:()=>Ag(e,s,o)}];return l`
    <li>
      <div>
        <strong dir="auto">${o}</strong>
        <small>
          ${e.games.find(c=>c.name===t.game)?.title??t.game} ·
          ${T(t.events,"event")} · ${Se(t.last_played)}
        </small>
      </div>
      ${u(["Open",z(o)],r,"small")}
      ${E("more",`Options for ${o}`,()=>ee(o,a()))}
    </li>
  `}async function tp(e){let{seats:t}=await e.json("GET ./links"),n=t.map(({seat:o,name:s,role:i})=>({value:o,label:`${k(s)}, ${He[i]}`,checked:o===t.find(r=>r.role==="gm")?.seat}));v({title:"Make a new link?",verb:"Make a new link",draft:!1,fields:()=>[l`<p>
        The server keeps no links, so it must make one. The seat’s old link will stop working, on every device.
      </p>`,H("seat","Seat",n)],async send(o){let{name:s,role:i,key:r,link:a}=await e.json("POST ./links",{},{seat:o.text("seat")}),c=l`Send it to
        <bdi>${s}</bdi> alone${i==="gm"?", since it shows the GM\u2019s secrets":""}. It is shown only now. If
        that is you, <a href=${le({campaign:e.campaign,key:r})}>open it here</a>.`;In(new fe(r,e.campaign),`A link for ${k(s)}, as a ${He[i]}`,a,c)}})}function Tg(e,t,n){v({title:`Rename ${k(n)}`,verb:"Rename it",draft:!1,fields:()=>y("name","Campaign name",{value:n}),send:o=>t.json("PATCH .",{},{name:o.text("name")}).then(e.refresh)})}async function Dr(e,t,n,o){let s=(await e.json("GET api/campaigns")).campaigns.map(r=>r.name),i=`${t} (fork)`;for(let r=2;s.includes(i);r++)i=`${t} (fork ${r})`;v({title:`Fork ${k(t)}`,verb:"Fork it",draft:!1,fields:()=>l`
      <p>
        The fork has the same past${o?", up to this moment,":""} and new links for every seat. This campaign stays
        as it is.
      </p>
      ${y("name","The fork\u2019s name",{value:i})}
      ${Q("clean","Leave out retracted words",{hint:"To be rid of them for good, then delete the original."})}
    `,async send(r){let a={at:o,name:r.text("name"),without_retracted:r.has("clean")},c=xn(e.campaign).map(({seat:m})=>m);Es(a.name,await e.once("POST ./forks",{},a),"",c),await n()}})}function Ag(e,t,n){v({title:`Delete ${k(n)}?`,verb:"Delete for good",draft:!1,fields:()=>l`
      <p>Its whole history is erased, and no undo brings it back. Export it first if you may want it again.</p>
      ${y("word","Type \u201Cdelete\u201D to confirm")}
    `,async send(o){if(o.text("word").toLowerCase()!=="delete")throw new P({code:"unconfirmed",message:"Type the word \u201Cdelete\u201D, or cancel."});let{backups:s,warning:i}=await t.json("DELETE .",{confirm:t.campaign});await uo({campaign:t.campaign}),await e.refresh(),(i||s.length)&&L("Deleted",()=>[p(i,j),p(s.length,()=>_g(s))])}})}var _g=e=>l`
  <p>These backups still hold it:</p>
  <ul>
    ${e.map(t=>l`<li><code>${t}</code></li>`)}
  </ul>
`;var Og={open:"",starting:"The address does not answer yet. This page will say when it does.",lost:"Players cannot reach the table just now. Storyfold is opening the tunnel again."},Eg=({address:e,qr:t})=>l`
  <div class="inline">
    <input type="url" readonly aria-label="Public address" .value=${e} /> ${u("Copy",()=>Me(e))}
  </div>
  <div class="centred">${Gr(t)} ${$("This alone seats nobody: open a campaign, and press Invite.")}</div>
`,op=e=>O("Who can reach it",l`<div class="form">
      ${p(Og[e.state],j)}
      ${p(e.news,t=>e.state==="open"?j(t):F(t))}
      ${p(e.way!=="local"&&e.state==="open",()=>Eg(e))}
      ${p(e.state!=="lost",()=>[$(e.who),p(e.lasts,$)])}
    </div>`);var Mg=3e3;function Cg(e,t){let n=u(["Add",z(t.name)],()=>Xl(e,t),"small");return G(l`<strong>${t.name}</strong>`,t.about,n)}var Rg=(e,t,n,o)=>yt("Your campaigns","",[t.length?C(t.map(s=>np(e,s))):$("There are none yet. Start your own, or look round a sample first."),S(u("New campaign",()=>Ql(e),"primary"),u("Import an archive",()=>Zl(e))),o,O("Samples",C(n.map(s=>Cg(e,s))))]);async function sp(e){let t=new fe(e),n=M(()=>t.json("GET api/reach")),o=M(()=>t.json("GET api/backups"));setInterval(()=>{["tailscale","cloudflared"].includes(n.latest()?.way??"")&&n.refresh(),o.refresh()},Mg);async function s(){let[{campaigns:a},{games:c},{samples:m}]=await Promise.all([t.json("GET api/campaigns"),t.json("GET api/games"),t.json("GET api/samples")]),h={api:t,games:c,refresh:s};Xe(()=>Rg(h,a,m,[n(op),o(d=>jr(h,d))]))}function i(){document.title="Your campaigns \xB7 Storyfold",U("host",e)&&history.replaceState(null,"","#host")}async function r({message:a}){if(!await t.json("GET api/backups").catch(()=>{}))return Pt(a);let c={api:t,games:[],refresh:s};Xe(()=>yt("Your campaigns",a,o(m=>jr(c,m))))}await s().then(i,r)}var Pg=1500,Ig="You were not let in. Ask your GM why, or for a new link.",Ms=class{request;#e="";#o;#n;constructor(t){this.#o=t,this.#n=`${t.campaign}:returning`,this.request=K(this.#n,this.request),this.request&&this.#i(this.request)}get hasFailed(){return!!this.#e}ask(t){if(!t)throw new P({code:"malformed",message:"Choose your name from the list.",field:"seat"});this.#e="";let n={seat:t,key:bn()};this.#a(n),this.#i(n)}view(t){if(this.request)return this.#t(t[this.request.seat],this.request.number);let n=Object.entries({"":"Choose your name",...t}).map(([o,s])=>({value:o,label:s}));return V({title:"Ask for a seat",draft:!1,look:"card",send:o=>this.ask(o.text("seat"))},[p(this.#e,j),H("seat","No link? Say who you are",n),J("Ask the GM to let me back","")])}#t=(t,n)=>l`
    <div class="form card" role="status">
      <p>Waiting for the GM to let you back in as <bdi>${t}</bdi>. This page will go on by itself.</p>
      ${p(n,()=>$(l`Tell them that yours is <strong>request ${n}</strong>.`))}
      ${u("Stop waiting",()=>this.#r(),"quiet")}
    </div>
  `;async#r(){let t=this.request?.key;this.#a(void 0),await this.#o.json("POST ./returns/withdrawals",{},{key:t}).catch(()=>{})}async#i(t){let{seat:n,key:o}=t;for(;this.request===t;){let s=await this.#o.json("POST ./returns",{},{seat:n,key:o}).catch(i=>i);if(this.request!==t)return;if(s.status==="waiting")this.#a(Object.assign(t,{number:s.number}));else if(!kn.includes(s.code))return this.#s(o,s instanceof P?s.message:Ig);await new Promise(i=>setTimeout(i,Pg))}}async#s(t,n){let{campaign:o}=this.#o,s=await new fe(t,o).works();this.#e=s?"":n,this.#a(void 0),s&&location.replace(le({campaign:o,key:t,joined:""}))}#a(t){this.request=t,U(this.#n,t),I()}};var ip=e=>e.normalize("NFKC").trim().toLowerCase();async function rp(e,t){let n=new fe(t,e),o=xn(e),s=new Ms(n),i=K(`${e}:joining`,bn());async function r(d){U(`${e}:joining`,i),await n.json("POST ./seats",{},{name:d.text("name"),key:i}).catch(g=>{throw g.code!=="unavailable"&&U(`${e}:joining`,void 0),g}),U(`${e}:joining`,void 0),location.replace(le({campaign:e,key:i,joined:""}))}let a=({seat:d,name:g})=>l`<a class="button primary" href=${le({campaign:e,seat:d})}>Go on as <bdi>${g}</bdi></a>`;function c(d,g){let f=Object.keys(d).find(w=>ip(d[w])===ip(g));return p(f,w=>[j(l`<bdi>${d[w]}</bdi> has a seat already. If that is you, a new seat would have no character.`),u("That is me: ask for my seat",()=>s.ask(w))])}let m=d=>[o.map(a),V({title:"Take a seat",draft:!1,look:"card",send:r},g=>[y("name",o.length?"Someone else? Your name":"Your name",{hint:"What the others call you. Your character comes next."}),c(d,g.text("name")),J("Take a seat",o.length?"":"primary")]),p(Object.keys(d).length,()=>Z("I have played here before",l`<div class="form">${_s()} ${s.view(d)}</div>`,s.hasFailed))];function h({name:d,seats:g}){document.title=`${d} \xB7 Storyfold`,Xe(()=>yt(d,"You are invited to the table.",s.request?s.view(g):m(g)))}await n.json("GET ./invitation").then(h,d=>Pt(d.message))}var ap=window,Ng=e=>new WebSocket(new URL(`ws/${encodeURIComponent(e)}`,location.href).href.replace(/^http/,"ws"));function cp(e){let t=ap.dialled;return ap.dialled=void 0,t&&t.campaign===e&&t.socket.readyState<=WebSocket.OPEN?t.socket:Ng(e)}var pp=3e3,lp=5e3,Lg=4e3,jg=()=>fetch("healthz",{cache:"no-store",signal:AbortSignal.timeout(pp)}).then(({ok:e,headers:t})=>!e&&!t.has("Retry-After"),({name:e})=>e==="TypeError"),Cs=class{state="connecting";refusal="";#e;#o;#n;#t;#r=new Map;#i=0;#s=0;constructor(t,n,o){this.#e=t,this.#o=n,this.#n=o,addEventListener("online",()=>this.#m()),addEventListener("offline",()=>this.state==="open"&&this.#p()),document.addEventListener("visibilitychange",()=>document.hidden||this.#m()),this.#c()}async ask(t,n,o,s){if(this.state==="open")return this.#t?.send(JSON.stringify({type:t,id:n,command:o,saw:s})),vn(i=>new Promise(r=>this.#r.set(n,{resolve:r,report:i})))}tell(t){return this.state==="open"&&this.#t?.send(JSON.stringify(t)),this.state==="open"}rekey(t){this.#o=t,this.state="connecting",this.#c()}get isLongLost(){return this.state==="lost"&&this.#i>3}async#a(){let t=this.#i>1&&await jg();this.state!=="lost"||this.#t||(t?this.#p():this.#c())}#c(){this.#l();let t=cp(this.#e),n=()=>t.send(JSON.stringify({type:"hello",protocol:1,key:this.#o}));t.readyState===WebSocket.OPEN?n():t.onopen=n,t.onmessage=({data:o})=>this.#u(JSON.parse(o)),t.onclose=()=>this.#p(),this.#t=t,this.state==="open"&&(this.state="connecting"),this.#h(lp*(1+Math.min(this.#i,2)),()=>this.#p())}#l(){clearTimeout(this.#s),this.#t&&Object.assign(this.#t,{onopen:null,onmessage:null,onclose:null}).close(),this.#t=void 0;for(let t of this.#r.keys())this.#f(t)}#p(){this.#l(),this.state="lost";let t=Math.min(Lg,250*2**this.#i++);this.#h(t*(.5+Math.random()/2),()=>this.#a()),this.#n()}#d(){this.#t?.send(JSON.stringify({type:"ping"})),this.#h(lp,()=>this.#p())}#m(){this.state==="open"?this.#d():this.state==="lost"&&this.#a()}#h(t,n){clearTimeout(this.#s),this.#s=setTimeout(n,t)}#u(t){t.type==="welcome"&&(this.state="open",this.#i=0,pr({done:0,total:0})),this.state==="open"&&this.#h(pp,()=>this.#d()),t.type==="refused"&&(t.wrong_key||!t.id)&&(this.refusal=t.message),t.type==="refused"&&t.wrong_key?(this.#l(),this.state=this.state==="open"?"dismissed":"refused"):t.type==="progress"?this.#r.get(t.id)?.report({...t,doing:"Going through the story"}):t.type==="indexing"?pr(t):"id"in t&&t.id&&this.#f(t.id,t),t.type!=="pong"&&this.#n(t)}#f(t,n){this.#r.get(t)?.resolve(n),this.#r.delete(t)}};var Bg=2e3,Rs=class{read=0;awayAfter=1/0;isResuming=!0;returns=0;#e=0;#o=[];#n={read:0,dismissed:0};#t=()=>{};#r=0;#i=0;#s;constructor(t){this.#s=t,document.addEventListener("visibilitychange",()=>document.hidden&&this.#c()),addEventListener("pagehide",()=>this.#c())}get calls(){return this.#o.filter(({why:t,action:n})=>(t==="whisper"||t==="mention")&&n>this.#e)}get unread(){let{timeline:t,seat:n}=this.#s;return t.entries.filter(o=>o.action>this.read&&o.seat!==n)}async fetchCalls(){let t=++this.#i;try{let n=await this.#s.api.json("GET ./inbox");t===this.#i&&(this.#o=n.calls)}catch(n){if(!(n instanceof P))throw n}}isChangedBy(t){let{seat:n,timeline:o}=this.#s,s=t.some(({revises:r})=>r);return(s?o.entries:t).some(({calls:r})=>r?.includes(n))||this.calls.length>0&&(s||t.some(r=>r.seat===n))}takeMarks({read:t,dismissed:n}){this.#n={read:t,dismissed:n},this.read=Math.max(this.read,t),this.#e=Math.max(this.#e,n),this.#t()}swapMarks(){return this.#s.connection.tell({type:"mark",read:this.read,dismissed:this.#e}),new Promise(t=>this.#t=()=>t(void 0))}markRead(t){t<=this.read||(this.read=t,this.#a())}dismiss(t){this.#e=Math.max(this.#e,t),this.#c()}#a(){this.#r||!this.#c()||(this.#r=setTimeout(()=>{this.#r=0,this.#a()},Bg))}#c(){let[t,n]=[this.read,this.#e];return(t>this.#n.read||n>this.#n.dismissed)&&this.#s.connection.tell({type:"mark",read:t,dismissed:n})}};var Gg=1500,Dg=1500,qg=100,Ug=20,Wg=["frame_scene","end_scene","start_session","end_session","begin_story","end_story","undo","rewind","redo"],mp={code:"withdrawn",message:"You took this back."},Oo=class{delay="";#e;#o=ft();#n="";#t={sender:this.#o,moves:[],receipts:[]};#r=!1;#i=!1;#s=new Map;constructor(t){this.#e=t}keepAs(t){if(this.#n)return;this.#n=t,this.#r=!0;let n=()=>this.#m(()=>this.#t.sender=this.#o);yn(o=>{o===t&&(this.#h(),this.#t.sender?this.#u():n())}),document.addEventListener("visibilitychange",()=>document.hidden||n()),addEventListener("pagehide",()=>this.#t.sender===this.#o&&this.#m(()=>this.#t.sender="")),n()}get pending(){return this.#t.moves.filter(({refusal:t})=>!t)}get returned(){return this.#t.moves.filter(({refusal:t})=>t)}add(t){let n=this.pending.at(-1),o=n&&!t.draft&&JSON.stringify(n.command)===JSON.stringify(t.command),s=o?n.id:ft(),i=this.#s.get(s)??Promise.withResolvers();return this.#s.set(s,i),this.#m(()=>{let r=this.#t.moves.filter(({refusal:a,draft:c})=>!a||c?.words.length);this.#t.moves=o?r:[...r,{...this.#e.now(),...t,id:s}],this.#t.sender=this.#o}),{id:s,answer:i.promise}}gather(t,n){this.#m(()=>{let o=this.pending.at(-1),s=o?.gatheredAt&&o.subject===t&&!o.hasLeft&&!o.doubt?o:void 0,i=n(s?.command),r=this.#t.moves.filter(c=>c!==s),a=i?[{...this.#e.now(),id:ft(),command:i,subject:t,gatheredAt:Date.now()}]:[];this.#t.moves=[...r,...a],this.#t.sender=this.#o})}withdraw(t){this.#h();let n=this.pending.some(o=>o.id===t&&(!o.hasLeft||o.doubt));return n&&this.#p(t,mp),n}confirm(t){this.#d(t,{doubt:void 0,...this.#e.now()})}dismiss(t){this.#m(()=>this.#t.moves=this.#t.moves.filter(n=>n.id!==t||!n.refusal))}async flush(){if(!this.#i){this.#i=!0;try{for(await null;this.#a;)await this.#c(this.#a)}finally{this.#i=!1}}}get#a(){let[t]=this.pending;return this.#e.connection.state==="open"&&this.#t.sender===this.#o&&!t?.doubt?t:void 0}async#c(t){let{id:n,command:o}=t;if(this.pending.length===1&&Math.abs(Date.now()-(t.gatheredAt??0))<Dg)return void await new Promise(a=>setTimeout(a,qg));let s=await this.#e.review(t);if(this.#a?.id!==n||(this.#d(n,s??{hasLeft:!0}),s))return;let i=t.settles?{subject:t.subject,seq:t.seq}:void 0,r=await this.#e.connection.ask("do",n,o,i);this.delay=r?.type==="refused"&&kn.includes(r.code)?r.message:"",this.delay?await new Promise(a=>setTimeout(a,Gg)):r?.type==="refused"&&r.code==="stale"&&i&&!t.draft?this.#d(n,{hasLeft:!1,doubt:r.message}):r?.type==="refused"?this.#p(n,r):r?.type==="done"&&this.#l(t,r)}#l(t,n){this.#s.get(t.id)?.resolve(n),this.#m(()=>{let{scene:o,seq:s}=this.#e.now();if(this.#t.moves=this.#t.moves.filter(({id:r})=>r!==t.id),Wg.includes(t.command.type)&&s===n.seq)for(let r of this.pending)r.scene=o;let i={...n,result:{id:n.result.id}};this.#t.receipts=[...this.#t.receipts,i].slice(-Ug)})}#p(t,n){this.#m(()=>{let[o,...s]=this.pending.slice(this.pending.findIndex(r=>r.id===t));if(o?.id!==t)return;o.refusal=n;let i=s.find(({subject:r})=>r&&r===o.subject);i&&(i.doubt="A choice that you made before it did not go through.")})}#d(t,n){this.#m(()=>Object.assign(this.pending.find(o=>o.id===t)??{},n))}#m(t){this.#h(),t(),this.#r=!!this.#n&&U(this.#n,this.#t),this.#u()}#h(){this.#r&&(this.#t=K(this.#n,{sender:this.#o,moves:[],receipts:[]}))}#u(){for(let[t,{resolve:n,reject:o}]of this.#s){let s=this.#t.moves.find(r=>r.id===t);if(s&&!s.refusal)continue;let i=this.#t.receipts.find(r=>r.id===t);i?n(i):o(new P(s?.refusal??mp,s?.command)),this.#s.delete(t)}this.#e.changed(),this.flush()}};function qr(e,t){if(!dp(t))return t;let n=dp(e)?{...e}:{};for(let[o,s]of Object.entries(t))s===null?delete n[o]:n[o]=qr(n[o],s);return n}var dp=e=>typeof e=="object"&&e!==null&&!Array.isArray(e);var Fg=10,Ps=class{seq=0;seat="";online=[];live={};perspective;excerpt;erasures=0;pageChanges=0;secretChanges=0;base="";#e=0;#o=0;#n;constructor(t,n){this.timeline=t,this.#n=n}get shown(){return this.excerpt?.timeline??this.perspective?.timeline??this.timeline}get viewpoint(){return{at:this.perspective?.at,audience:this.perspective?.seat}}get version(){let t=Math.max(this.seq,this.#e);return this.perspective?.at?`${this.perspective.at} ${this.erasures}`:String(t)}get pageListing(){return this.following(()=>[this.pageChanges,this.#e])}following(t){let n=this;return{get version(){return JSON.stringify(t())},get erasures(){return n.erasures}}}get view(){return this.perspective?.view??this.live}get now(){return Date.now()-this.#o}take(t){"online"in t&&(this.online=t.online),t.type==="welcome"?this.#t(t):t.type==="update"?this.#r(t):t.type==="done"&&t.seq>this.seq&&(this.#e=t.seq)}#t({seq:t,seat:n,base:o,view:s,title:i,now:r,entries:a}){Object.assign(this,{seq:t,seat:n,base:o,live:s}),this.live.campaign.name=i,this.pageChanges++,this.secretChanges++,this.#e=0,this.#o=Date.now()-Date.parse(r);let c=a.filter(({action:h})=>h>this.timeline.latest),m=c.length===a.length||c.some(({revises:h})=>h);this.#i(m?a:c,m)}#r({seq:t,patch:n,entries:o,reset:s}){let i=(o.find(({action:r})=>r>this.seq)?.action??0)-1;i>this.seq&&(this.#e=i),this.seq=t,this.live=qr(this.live,n),this.#i(o,s)}#i(t,n){let o=n||t.some(({erases:s})=>s);o&&this.erasures++,t.some(({page:s,changes_pages:i,revises:r})=>s||i||r)&&this.pageChanges++,t.some(({secret:s,revises:i})=>s||i)&&this.secretChanges++,n?this.#s(t):this.timeline.take(t),n||o&&this.perspective?this.excerpt=void 0:this.perspective||this.excerpt?.timeline.take(t)}#s(t){this.timeline.reset(t,this.seq),t.length<Fg&&this.timeline.hasEarlier&&this.timeline.fetchEarlier().then(this.#n,()=>{})}};var up=/^\s*[/／](\S*)\s*(.*)$/s,Hg=200,{compare:Ur}=new Intl.Collator("en",{sensitivity:"base"}),fp=[{names:["w","whisper"],usage:"/w NAME words",read:Kg},{names:["r","roll"],usage:"/r 2d6+1 reason",read:vp},{names:["gr","gmroll"],usage:"/gr for a GM\u2019s secret dice",read:Vg}],Nn=e=>new P({code:"malformed",message:e,field:"text"}),gp=e=>fp.find(({names:t})=>t.includes(e.match(up)?.[1].toLowerCase()??""));function wp(e,t,n){let[,o,s]=t.match(up)??[];if(o===void 0)return;let i=gp(t);if(i)return i.read(e,s.trim(),n);let r=fp.map(({usage:a})=>a).join(", or ");throw Nn(`${D(`/${o}`)} is not a command. Try ${r}. To post it as it is, put \\ before it.`)}function $p(e){if(e.split(`
`).some(gp))throw Nn("A /command works only at the very start of the text box. To keep it as words, put \\ before it.")}function vp(e,t,n){if(!t)throw Nn("Say which dice to throw, as in /r 2d6+1 to climb.");return{type:"throw_dice",formula:t,with_reason:!0,character:n}}function Vg(e,t,n){return Object.assign(vp(e,t,n),{secret:!0})}function Kg({view:e},t){let n=[],[o,s]=[hp(e,t),t];if(!o)throw Nn("Say whom to whisper to, as in /w GM words. Nobody here has that name.");for(;o;)n.push(...o.seats),s=o.rest,o=/^\s*\+/.test(s)?hp(e,s.replace(/^\s*\+\s*/,"")):void 0;if(s.startsWith("+"))throw Nn("Nobody here has the name after the +.");return{type:"whisper",text:s.replace(/^[,:]?\s*/,""),to:[...new Set(n)],format:"markdown"}}function Wr({seats:e,characters:t}){let n=Object.values(t).filter(({status:s,seat:i})=>s==="active"&&i in e),o=[...Object.entries(e).map(([s,{name:i}])=>({name:i,seat:s})),...n];return[{name:"GM",seat:""},...o.filter(({name:s})=>Ur(s,"GM"))]}function hp(e,t){let n=t.match(/^@?["“”](.+?)["“”]/),o=n?[n[0].length]:[...t.matchAll(/(?=[\s,:+，：])|$/g)].map(({index:c})=>c),s=Wr(e),i=o.filter(c=>c<=Hg).flatMap(c=>{let m=n?.[1]??t.slice(0,c).replace(/^@/,""),h=s.filter(({name:g})=>!Ur(g,m));return(h.length?h:s.filter(({name:g})=>!Ur(g.split(/\s/)[0],m))).map(({name:g,seat:f})=>({name:g,seat:f,end:c,isWhole:h.length>0}))}),r=i.at(-1);if(!r)return;let a=i.find(({seat:c,end:m,isWhole:h})=>c!==r.seat&&(h||m===r.end));if(a){let c=`${k(a.name)} or ${k(r.name)}`;throw Nn(`That could be ${c}. Put the whole name in quotes, or choose Whisper and tick it.`)}return{seats:r.seat?[r.seat]:[],rest:t.slice(r.end)}}var Yg=1e3,zg=1500,Jg=["chat","whisper","summarise_scene","add_narration","match_speakers","set_transcript_offset","mark_scene_start"],Fr=({story:e,sessions:t,scene:n})=>JSON.stringify([e.number,t,n?.title]);async function yp(e,t){let n=e.seq-t.seq>=Yg,o=!Jg.includes(t.command.type)&&t.scene!==Fr(e.live);if(!(!n&&!o)){try{if(!t.hasLeft||!await Qg(e,t))return{hasLeft:!1,doubt:"The story has moved on since you made it."}}catch(s){if(!(s instanceof P))throw s;return new Promise(i=>setTimeout(i,zg,{}))}return n?{doubt:"It may have arrived long ago, and would then happen twice."}:void 0}}async function Qg({api:e,seat:t},n){for(let o=n.seq;;){let{events:s}=await e.json("GET ./log",{after:o,seat:t});if(s.some(({command:i})=>i===n.command.type))return!0;if(!s.length)return!1;o=s[s.length-1].seq}}var Eo=class{entries=[];latest=0;sought=0;#e=1;#o=0;#n=0;#t=1/0;#r={from:0,upto:0,of:this.entries,entries:this.entries};jump={};#i;#s=!1;#a=0;constructor(t){this.#i=t}get hasEarlier(){return this.#e>1}get hasLater(){return this.#o<this.latest}reset(t,n=0){this.entries=t,this.latest=this.#o=t.at(-1)?.action??n,this.#e=t[0]?.action??n+1,[this.#n,this.#t]=[0,1/0],this.#a++}take(t){for(let n of t)n.action>this.latest?(this.hasLater||this.#c([n]),this.latest=n.action):n.action<this.#e||n.action>this.#o?this.#a++:this.entries=this.entries.map(o=>o.action===n.action?n:o)}get drawn(){let[t,n,o,s]=[this.#n,this.#t,this.entries,this.#r];return(t!==s.from||n!==s.upto||o!==s.of)&&(this.#r={from:t,upto:n,of:o,entries:o.filter(({action:i})=>t<=i&&i<=n)}),this.#r.entries}get showsStart(){return!this.hasEarlier&&this.drawn[0]===this.entries[0]}get showsEnd(){return!this.hasLater&&this.#t===1/0}async showEarlier(){let t=this.drawn[0];t===this.entries[0]&&await this.fetchEarlier(),t!==this.entries[0]&&this.drawn[0]?.action>=(t?.action??0)&&(this.#n=this.entries[Math.max(0,this.entries.indexOf(this.drawn[0])-50)].action),this.drawn.length>150&&(this.#t=this.drawn[149].action)}async showLater(){this.#t===1/0?await this.fetchLater():this.#t=this.entries.filter(({action:t})=>t>this.#t)[50]?.action??1/0,this.drawn.length>150&&(this.#n=this.drawn[this.drawn.length-150].action)}showLatest(){this.#t!==1/0&&([this.#n,this.#t,this.jump]=[this.entries.at(-50)?.action??0,1/0,{}])}trim(){let t=this.showsEnd&&(this.drawn.length>100||this.entries.length>150);return t&&this.reset(this.entries.slice(-50)),t}openAt(t,n){Object.assign(this,{sought:t,latest:n});let o=[{before:t+1},{after:t}];return this.#l(async()=>(await Promise.all(o.map(s=>this.#i({...s,limit:50/2})))).flat(),s=>{this.#e=s[0]?.action??1,this.#c(s)})}fetchEarlier(){return this.#l(()=>this.#i({before:this.#e,limit:50}),t=>{this.entries=[...t,...this.entries],this.#e=t[0]?.action??1})}fetchLater(){return this.#l(()=>this.#i({after:this.#o,limit:50}),(t,n)=>this.#c(t,n))}#c(t,n=this.#o){this.entries=[...this.entries,...t],this.#o=t.at(-1)?.action??n}async#l(t,n){if(!this.#s){this.#s=!0;try{for(;;){let[o,s]=[this.#a,this.latest],i=await t();if(o!==this.#a)continue;let r=i.filter(({action:a})=>a<=this.latest);return n(r,s)}}finally{this.#s=!1}}}};var Xg=25e4,Is=class extends Ps{game={};nextKey;isRestored=!1;isOutdated=!1;hasLostPause=rs("pausing",!1);constructor(t,n,o,s){let[i,r]=[new fe(n,t),()=>s()];super(new Eo(async c=>(await i.json("GET ./timeline",c)).entries),r),this.id=t,this.api=i,this.views=o,this.connection=new Cs(t,n,c=>{let m=this.timeline.latest;c&&this.take(c),s(c,c&&"entries"in c?c.entries.filter(h=>h.action>m):[])}),this.inbox=new Rs(this);let a={connection:this.connection,now:()=>({scene:Fr(this.live),seq:this.seq}),changed:r};this.outbox=new Oo({...a,review:c=>yp(this,c)}),this.pauses=new Oo({...a,review:async()=>{}})}get me(){return this.perspective?.seat??this.seat}get role(){return!this.perspective?.view&&this.live.seats[this.me]?.role||"spectator"}get isGm(){return this.role==="gm"}get writes(){return this.role!=="spectator"&&!this.perspective}get acts(){return this.role!=="spectator"&&!this.view.paused}get directs(){return this.acts&&this.isGm}get waits(){return Object.values(this.view.waiting).filter(t=>this.acts&&this.isAwaited(t)&&!this.game.hasPassed?.(this,t.subject??""))}get hasTurn(){return this.acts&&this.me in this.view.turns}isAwaited({seat:t}){return t?t===this.me:this.isGm}name(t){return k((this.view.characters[t]??this.view.seats[t])?.name??"Someone")}owns(t){return this.view.characters[t]?.seat===this.me}plays(t){return this.acts&&(this.isGm||this.owns(t))}may(t,n){return this.plays(t)&&(this.view.moves[t]?.includes(n)??!1)}whoMay(t){return Object.keys(this.view.moves).filter(n=>this.may(n,t))}kept(...t){return[this.id,this.seat,...t].join(":")}async send(t,n=this.seq){if(t.type==="pause")return this.#e(t);if(this.perspective)throw new P({code:"read_only",message:"You are only looking. Go back to the table to act."});if(JSON.stringify(t).length>Xg)throw new P({code:"too_large",message:"That is far too long. Send it in parts."});"text"in t&&$p(t.text??"");let o=Ot.sending,s=this.game.settles?.includes(t.type),{id:i,answer:r}=this.outbox.add({command:t,subject:this.game.subjectOf(t),settles:s,seq:n,draft:o?.saved});return o?.tickets.push({outbox:this.outbox,id:i}),r}#e(t){return rs("pausing",!0),this.pauses.add({command:t}).answer.finally(()=>rs("pausing",!1))}pending(t){return this.outbox.pending.filter(n=>n.subject===t).map(({command:n})=>n)}read(t,n){return this.api.json(t,{...this.viewpoint,...n})}rekey(t){this.api.key=t,this.connection.rekey(t)}restore(t){this.take(t),this.isRestored=!0}async preview(t){let n=await this.connection.ask("preview",ft(),t);if(n?.type==="previewed")return n.preview;throw new P(n?.type==="refused"?n:Wt)}async aboutGame(){let{games:t}=await this.api.json("GET api/games");return t.find(({name:n})=>n===this.live.campaign.game)}newTimeline(){return new Eo(async t=>(await this.read("GET ./timeline",t)).entries)}async timelineAround(t){let{perspective:n,erasures:o}=this,[s,i]=[n?.timeline??this.timeline,this.newTimeline()];if(await i.openAt(t,s.latest),this.perspective===n)return this.erasures!==o?this.timelineAround(t):Object.assign(i,{latest:s.latest})}take(t){if(super.take(t),t.type==="marked"&&this.inbox.takeMarks(t),t.type==="welcome"){this.isRestored=!1,this.outbox.keepAs(this.kept("outbox"));for(let n of[this.pauses,this.outbox])n.flush()}}};var Zg=(e,t)=>Object.entries(e.view.seats).filter(([,{role:n}])=>n!=="spectator").map(([n,{name:o}])=>({value:n,label:k(o),checked:n===t})),ct=e=>p(e.isGm,()=>H("seat","Played by",Zg(e,e.me))),Ie=(e,t,n,o)=>n.length>0&&{label:t,run:()=>Yl(`${t}: for whom?`,n.map(s=>({label:e.name(s),run:()=>o(s)})))};function xp(e,t,n){v({title:`${k(n)} enters`,verb:"Enter the scene",draft:`entrance ${t}`,fields:()=>q("entrance","The entrance",{optional:!0,hint:"What does everyone see first?"}),send:o=>e.send({type:"enter_scene",character:t,entrance:o.optional("entrance")})})}function kp(e,t){ce(`Retire ${e.name(t)}?`,"This ends the character\u2019s part in the story. The sheet stays, to be read.","Retire",()=>e.send({type:"retire_character",character:t}))}var bp=["A drive is why you cannot let this scene be. Aim it at something here: \u201CGet my sister off that tram\u201D.","An ability is anything you can lean on, about as broad as a skill: \u201CPicks locks\u201D, \u201CThe mayor\u2019s godchild\u201D, \u201CA borrowed uniform\u201D.","Two drives that pull apart make a story: \u201CKeep my post\u201D beside \u201CTell the truth about the crash\u201D."],Sp=["Start with something already happening that a stranger could not walk past.","Threaten one drive with the very thing that would serve another.","Give the opposition a want of its own, so that both sides might get their way."],Tp=[["Coming in","Make a character when a scene gives you something to object to. A drive says why you care, and an ability says what you bring. You may have as many characters as you like."],["Conflicts","Say what you want, and the GM says what the other side wants. You roll a die for each ability that pertains. A six succeeds, and each drive that pertains lowers that by one."],["Cancelling","Any side with a success gets its goal, so both may. You can give up your successes, one for one, to remove theirs. The card shows what each choice would do."],["Changing","After a scene with a conflict that was not a tie, you may reword a drive. When the GM declares one accomplished, replace it and gain an ability, or retire the character."]];var Qt=(e,t,n=!1)=>Object.entries(e.view.characters[t]?.drives??{}).filter(([,o])=>o.accomplished===n).map(([o,{text:s}])=>({value:o,label:s}));function Ns(e,t){v({title:`Reword one of ${e.name(t)}\u2019s drives`,verb:"Reword it",draft:`rewording ${t}`,fields:()=>l`
      ${_e("drive","Which drive?",Qt(e,t))}
      ${y("text","Its new wording",{hint:e.view.hints.adjust_drive})}
    `,send:n=>e.send({type:"adjust_drive",character:t,drive:n.text("drive"),text:n.text("text")})})}function Ap(e,t){v({title:`${e.name(t)} accomplishes a drive`,verb:"Declare it",fields:()=>l`${_e("drive","Which drive?",Qt(e,t))} ${y("how","How",{optional:!0})}`,send:n=>e.send({type:"accomplish_drive",character:t,drive:n.text("drive"),how:n.optional("how")})})}function Ls(e,t,n){let[o,{drives:s}]=[e.name(t),e.view.characters[t]];function i(){Pe(),kp(e,t)}v({title:`What does ${o} want now?`,verb:"Go on",draft:`renewal ${n}`,fields:()=>l`
      <p><q class="ideal" dir="auto">${s[n].text}</q> is accomplished.</p>
      ${y("text","New drive",{hint:e.view.hints.renew_drive})}
      ${y("ability","New ability",{optional:!0})}
      ${p(e.may(t,"retire_character"),()=>l`
          ${$(e.view.hints.retire_character)}
          <div class="buttons">${u(`Retire ${o} instead`,i,"small")}</div>
        `)}
    `,send:r=>e.send({type:"renew_drive",character:t,drive:n,text:r.text("text"),ability:r.optional("ability")})})}var ew=[[],[4],[2,6],[2,4,6],[0,2,6,8],[0,2,4,6,8],[0,2,3,5,6,8]],_p=[14.5,24,33.5],tw=e=>Ge`<circle class="pip" r="3.4" cx=${_p[e%3]} cy=${_p[Math.floor(e/3)]} />`,nw=(e=0)=>Ge`<rect class="shell" x="5" y="5" width="38" height="38" rx="8" />${ew[e].map(tw)}`,ow=e=>Ge`
  <path class="shell" d="M24 2 45 20v10L24 46 3 30V20z" />
  <path class="facets" d="M24 2 37.5 29 24 37 10.5 29zM3 30l7.5-1M45 30l-7.5-1M24 37v9" />
  <text x="24" y="30">${e}</text>`,sw=Ge`<circle class="badge" cx="40" cy="40" r="7.5" /><path class="check" d="m36.5 40 2.5 2.6 4.5-5" />`,iw=Ge`<path class="stroke" d="M3 45 45 3" />`;function Xt(e,t,n,o){return l`
    <svg
      class="die ${t===void 0?"blank":o?"cancelled":n?"hit":"miss"}"
      viewBox="0 0 48 48"
      role=${t?"img":W}
      aria-hidden=${t?W:"true"}
      aria-label=${t?`${t}, ${o?"a cancelled success":n?"a success":"a miss"}`:W}
    >
      ${e===6?nw(t):ow(t)} ${o?iw:p(n,()=>sw)}
    </svg>
  `}var js=(e,t,n,o=[])=>t.length?t.map((s,i)=>Xt(e,s,n[i],o[i])):l`<span class="hint">No dice</span>`;function Mo(e,t,n,o){return An(t,l`<div class="faces">${Array.from({length:n},(i,r)=>l`
    <input
      type="number"
      inputmode="numeric"
      name=${e}
      min=${o===10?0:1}
      max=${o}
      required
      aria-label="${t}, die ${r+1}"
    />
  `)}</div>`)}var Co=(e,t)=>e.all(t).map(n=>Number(n)||10),Ln=e=>p(e.view.options.typed_dice,()=>y("faces","Real dice",{optional:!0,example:"4 6",hint:"If you threw your own: every face, in order."}));function jn(e){let t=e.text("faces").replaceAll("\u2212","-").match(/[^\s,;]+/g)?.map(Number);if(t?.some(n=>!Number.isSafeInteger(n)))throw new P({code:"malformed",field:"faces",message:"Type the faces as numbers, such as 4 6."});return t}var Bs=(e,{seat:t})=>t?e.name(t):"the GM";function It(e,t,n,o,s){let i=Object.values(e.view.waiting).find(c=>c.subject===t),r=i&&e.acts&&e.isAwaited(i),a=e.pending(t).some(({type:c})=>!e.game.beforeDice.includes(c));return l`
    <article
      class="card ${r?"mine":""}"
      aria-busy=${a}
      data-subject=${t}
      aria-label=${n}
      tabindex="-1"
    >
      <div>
        <p class="label">${n}</p>
        <h2>${o}</h2>
      </div>
      ${s} ${p(r?void 0:i,c=>$(`Waiting on ${Bs(e,c)}.`))}
    </article>
  `}var Bn=(e,t,n)=>p(t.some(Boolean)||n.some(Boolean),()=>l`
      <div class="moves">
        <div class="buttons spacer">
          ${ze(t).map(({label:o,run:s},i)=>u(o,s,i?"":"primary"))}
        </div>
        ${p(n.some(Boolean),()=>E("more",`Options for ${e.toLowerCase()}`,()=>ee(e,n)))}
      </div>
    `);function Zt(e,t){let[n,o,s]=[t(),e.seq,!0];return{get now(){return s&&([n,o,s]=[t(),e.seq,e.outbox.pending.length>0]),n},send:i=>e.send(i,o).catch(r=>{throw r.code==="stale"&&([n,o]=[t(),e.seq]),r})}}var Gs=({timeline:e},t)=>({subject:t,dice:e.entries.find(n=>n.subject===t&&n.dice&&!n.undone)?.action});var tn=500,Hr="",Ep=()=>({targets:new Map,ids:new Map,places:new Map,actions:new Map}),Mp=()=>({targets:new Set,ids:new Set,places:new Set,actions:new Set}),[en,Ro]=[Ep(),Mp()],Kr=new Map,Gn={targets:[],ids:[],places:[],actions:[]},Cp=()=>Object.values(Gn).some(e=>e.length),[Op,Vr]=[0,0];function Po(e){let t=JSON.stringify([e.viewpoint,e.erasures]);return t===Hr&&e.pageChanges===Op?Vr:(t!==Hr&&([en,Kr]=[Ep(),new Map]),[Hr,Op]=[t,e.pageChanges],Ro=Mp(),++Vr)}function Ds(e,t,n){return Po(e),Ro[t].has(n)||(Ro[t].add(n),Cp()||queueMicrotask(()=>rw(e)),Gn[t].push(n)),en[t].get(n)}function rw(e){for(;Cp();)aw(e)}async function aw(e){let t=Ro,[n,o,s,i]=[Gn.targets,Gn.ids,Gn.places,Gn.actions].map(r=>r.splice(0,tn));try{let r={targets:n,ids:o,places:s,actions:i.map(Number)},a=await e.api.json("POST ./lookup",e.viewpoint,r);if(t!==Ro)return;let[c,m]=[a.links,a.pages].map(d=>new Map(Object.entries(d)));for(let d of n)en.targets.set(d,c.get(d)??null);for(let d of o)en.ids.set(d,m.get(d)??null);for(let d of s)en.places.set(d,a.places[d]??null);for(let[d,g]of Object.entries(a.missing))Kr.set(d,g);let h=i.filter(d=>JSON.stringify(en.actions.get(d))!==JSON.stringify(a.names[d]));for(let d of h)en.actions.set(d,a.names[d]);if(![n,o,s,h].flat().length)return;Vr++,I()}catch(r){if(!(r instanceof P))throw r}}var Dn=(e,t)=>Ds(e,"targets",t),qe=(e,t)=>Ds(e,"ids",t),Rp=(e,t)=>Ds(e,"places",t),qs=(e,t)=>Ds(e,"actions",String(t)),Pp=e=>Kr.get(e);var lt=(e=[])=>p(e.length,()=>j(`This names ${ae(e.map(D))}, which the table cannot see. To keep a title back, give its link other words: [[Title|other words]].`)),qn=e=>e?.hidden?j(`${D(e.title)} is hidden. The table will hear the name, and nothing else.`):"";var Ip=40,cw=6,Np=new WeakMap;function Us(e,t,n){let o=Np.get(e)??new Map;return Np.set(e,o.set(t,o.get(t)??n())),o.get(t)()}var pt=(e,t,n)=>Us(t,n.name,()=>lw(e,t,n));async function Un(e,t,n){let{pages:o}=await e.read("GET ./titles",{q:n,kind:t});return o.find(({name:i})=>i.toLowerCase()===n.toLowerCase())?.id??String((await e.send({type:"write_page",kind:t,title:n})).result.id)}var Lp=(e,t)=>Us(t,"prepared",()=>pw(e));function lw(e,t,{name:n,label:o,kind:s,value:i="",blank:r,whenNone:a,isOutsidePlay:c}){let m="",h,d=M(()=>e.read("GET ./titles",{q:m,kind:s,limit:Ip}),e,()=>m),g=_(({target:w})=>{m=w.value.trim()}),f=()=>l`
    <input
      type="search"
      dir="auto"
      value=${m}
      aria-label="Narrow the list"
      placeholder="Type to narrow the list…"
      @input=${g}
      @keydown=${w=>w.key==="Enter"&&w.preventDefault()}
    />
  `;return()=>{h=d.latest()?.pages??h;let w=t.all(n)[0]??i,x=h?.find(R=>R.id===w)??(w?qe(e,w):null),b=[...new Set([x??[],h??[]].flat())];if(!b.length&&!m&&!w)return p(a,R=>h?$(R):So());let N=R=>l`<option value=${R.id} ?selected=${R.id===i}>${k(R.title)}</option>`,A=x===void 0?[{id:w,title:"\u2026",kind:s??"note"}]:[];return l`
      <div class="cluster">
        <label class="field">
          <span><span class="name">${o}</span> ${p(r,()=>l`<i>optional</i>`)}</span>
          <select name=${n} ?required=${!r}>
            <option value="">${r??"Choose\u2026"}</option>
            ${te([...A,...b],R=>R.id,N)}
          </select>
        </label>
        ${p(m||b.length>=Ip,f)} ${p(!c,()=>qn(x))}
      </div>
    `}}function pw(e){let t=M(()=>e.read("GET ./titles",{kind:"scene",limit:cw}),e);async function n(o){let{framing:s}=await e.read("GET ./pages/{page}",{page:o});Pe(),e.views.frameScene(e,o,s)}return()=>{let o=(t.latest()?.pages??[]).map(({id:s,title:i})=>u(k(i),()=>n(s),"small"));return p(o.length,()=>l`<div class="cluster">
          <p class="label">Prepared</p>
          ${S(o)}
        </div>`)}}var mw=30,Ws=new Map,Yr=!1,Je=()=>new URLSearchParams(location.hash.slice(1)),me=()=>Je().get("place")??"table",Fs=()=>Ws.get(location.hash),zr=()=>document.querySelector(".leaf");function nn(e){let t=[...Je()].filter(([o])=>["campaign","seat","key"].includes(o)),n=Object.entries(e).flatMap(([o,s])=>s===void 0?[]:[[o,String(s)]]);return le(Object.fromEntries([...t,...n]))}function de(e,t,{replace:n=Yr,keepFocus:o=!1}={}){let[s,i]=[Fs(),nn(e)];s&&(s.scrolled=zr()?.scrollTop),Pe(),t&&Ws.set(i,t);for(let r of[...Ws.keys()].slice(0,-mw))r!==i&&Ws.delete(r);n?history.replaceState(history.state,"",i):i!==location.hash&&history.pushState({...history.state,canGoBack:!0},"",i),jp(o)}function jp(e=!1){I(),ue(()=>{zr()?.scrollTo({top:Fs()?.scrolled??0}),e||re(document.querySelector(".leaf [autofocus]")??zr())})}var Bp=()=>me()!=="table"&&de({}),Jr=e=>history.state?.canGoBack?history.back():e();function Qr(e){return me()==="table"||Fs()?jp(me()==="table"):Xr(()=>e(Je()))}function Xr(e){Yr=!0,e(),Yr=!1}function Io(e,t,n){function o(i){i.ctrlKey||i.metaKey||i.shiftKey||(i.preventDefault(),n())}let s=me()===(t.place??"table");return l`<a href=${nn(t)} aria-current=${s?"page":"false"} @click=${o}>${e}</a>`}function Hs(e,t,n){let o=({title:i,body:r,label:a,isRoot:c})=>l`
    <div class="leaf" role="group" aria-label=${i()} tabindex="0">
      <div class="leaf-head">
        ${c?"":E("back","Back",()=>Jr(t))}
        ${a?l`<p class="label">${a()}</p>`:l`<h2 dir="auto">${i()}</h2>`}
      </div>
      ${r()}
    </div>
  `,s=Fs();return l`
    <main class="other-place ${s?.isRoot?"root":""}" aria-label=${e} tabindex="-1">
      ${n} ${te(s?[s]:[],i=>i,o)}
    </main>
  `}var Wn="story",Zr="story",ea,No=()=>Wn,Gp=e=>ea?.(e);function ta(e){Wn!=="panel"&&(Zr=Wn),ea=e,ve(e?"panel":Zr)}function ve(e){Wn=e,Bp(),I()}function Nt(e,t){e.excerpt=void 0,e.shown.showLatest(),ve("story"),requestAnimationFrame(()=>{let n=document.querySelector(`[data-subject="${CSS.escape(t??"")}"]`);n?.scrollIntoView({block:"nearest"}),re(n)})}function Fn(e){e.excerpt=void 0,e.shown.showLatest(),I();let t=document.querySelector(".timeline");t?.scrollTo({top:t.scrollHeight})}function Hn(){ve("story"),ue(()=>re(document.querySelector(".box textarea")))}function Dp(){ea=void 0,Wn==="panel"&&(Wn=Zr)}function na(e,t,n){let[o,s]=[e.name(t),e.view.characters[t]?.abilities??{}],i=[...n?.abilities??[],...n?.drives??[]],r=c=>c.map(m=>({...m,checked:i.includes(m.value)})),a=Object.entries(s).map(([c,{name:m}])=>({value:c,label:m}));return l`
    ${$e(`abilities-${t}`,`${o}\u2019s abilities that pertain: a die each`,r(a))}
    ${p(Qt(e,t).length,()=>$e(`drives-${t}`,`${o}\u2019s drives that pertain: each lowers the target`,r(Qt(e,t))))}
  `}var oa=(e,t)=>({abilities:e.all(`abilities-${t}`),drives:e.all(`drives-${t}`)});function Vs(e,t){v({title:"Open a conflict",verb:"Open it",draft:`goal ${t}`,fields:()=>l`
      ${y("goal",`${e.name(t)} wants to\u2026`,{example:"stop the tram before the bridge"})}
      ${na(e,t)}
      ${$("The GM has the last word on what pertains, and sets the opposition next.")}
    `,async send(n){let{result:o}=await e.send({type:"open_conflict",character:t,goal:n.text("goal"),...oa(n,t)});Nt(e,String(o.id))}})}function Ks(e,t){let n=e.view.conflicts[t],{character:o,opposition:s,may_rival:i=[]}=n,r=s?.rival?.character??"",a=[{value:"",label:"Dice that you set"},...[...new Set([r,...i])].filter(Boolean).map(d=>({value:d,label:e.name(d),checked:d===r}))],c=d=>d.all("rival")[0]??r,m={name:"npc",label:"Who they are",kind:"npc",blank:"Nobody in particular"},h=d=>l`
    <div class="pair">
      ${pe("dice","Dice",{value:String(s?.dice??2),min:1,max:20,hint:"More is stronger."})}
      ${pe("target","Target",{value:String(s?.target??5),min:2,max:6,hint:"Lower is keener."})}
    </div>
    ${pt(e,d,{...m,value:s?.npc?.id})}
  `;v({title:`Oppose ${e.name(o)}`,verb:"Set the opposition",draft:`opposition ${t}`,fields:d=>l`
      <p><q class="ideal" dir="auto">${n.goal}</q></p>
      ${y("goal","The other side wants to\u2026",{value:s?.goal,hint:e.view.hints.oppose})}
      ${p(a.length>1,()=>H("rival","The other side is",a))}
      ${c(d)?na(e,c(d),s?.rival):h(d)}
      ${na(e,o,n)}
    `,send(d){let g=c(d),f=g?{rival:{character:g,...oa(d,g)}}:{dice:d.number("dice"),target:d.number("target"),npc:d.optional("npc")};return e.send({type:"oppose",conflict:t,goal:d.text("goal"),...f,...oa(d,o)})}})}var dw={win:"Win",both:"Both",tie:"Tie",loss:"Loss"};function qp(e,{goal:t,dice:n,target:o,npc:s},i,{faces:r,hits:a=[],cancelled:c,successes:m=0}){let h=i&&e.view.characters[i.character],d=[...i?.abilities.map(g=>k(h?.abilities[g]?.name??""))??[],...i?.driven_by.map(D)??[]];return l`
    <div class="side">
      <p class="label">${h?.name??s?.name??"The opposition"}</p>
      <p dir="auto"><i>${t}</i></p>
      <div class="dice">${r?js(6,r,a,c):Array.from({length:n},()=>Xt(6))}</div>
      <p><b>${r?T(m,"success","successes"):T(n,"die","dice")}</b> at ${o}+</p>
      ${p(d.length,()=>$(d.join(" \xB7 ")))}
    </div>
  `}var hw=({exact:e,percent:t})=>t===0&&e!=="0"?"<1%":t===100&&e!=="1"?">99%":`${t}%`,uw=e=>l`
  <dl class="odds">
    ${Object.entries(dw).map(([t,n])=>{let o=e[t];return l`<div title=${o.exact}>
        <dt>${n}</dt>
        <dd>${hw(o)}</dd>
      </div>`})}
  </dl>
`;function Up(e,t,n){let{opposition:o,outcome:s,choices:i=[]}=n,r={faces:n.opposing_faces,hits:n.opposing_hits,cancelled:n.opposing_cancelled,successes:n.opposing_successes},a=e.view.waiting[t],c=e.name(n.character),m=o?.rival?e.name(o.rival.character):k(o?.npc?.name??"the opposition"),h=o?`${c} against ${m}`:`Who stands in ${c}\u2019s way?`,d=i.length>0&&e.acts&&a&&(e.isGm||e.isAwaited(a)),g=[qp(e,n,n,n),p(o,f=>qp(e,f,f.rival,r))];return It(e,t,`${c}\u2019s conflict`,h,[l`<div class=${s?"result":""}>
      ${p(s,()=>l`<p><strong>${n.hint}</strong></p>`)}
      <div class="sides">${g}</div>
    </div>`,p(n.typed,()=>$("Real dice, typed in.")),p(n.odds,uw),p(!s&&(o||e.isGm),()=>$(n.hint)),p(d,()=>he(i.map(f=>fw(e,t,f)))),gw(e,t,n),ww(e,t,n)])}var fw=(e,t,{count:n,hint:o})=>({label:n?`Cancel ${n}`:"Cancel none",hint:o,run:()=>e.send({type:"cancel_successes",conflict:t,count:n})});function gw(e,t,{character:n,moves:o,opposition:s}){let i=m=>e.plays(n)&&o.includes(m),r=m=>()=>e.send({type:m,conflict:t}),a=[i("roll_conflict")&&{label:"Roll the dice",run:r("roll_conflict")},i("roll_conflict")&&e.view.options.typed_dice===!0&&{label:"Type real dice",run:()=>$w(e,t)},i("oppose")&&e.isGm&&{label:s?"Change the opposition":"Oppose",run:()=>Ks(e,t)}],c=e.view.hints.call_off_conflict;return Bn("This conflict",a,[i("call_off_conflict")&&{label:"Call it off",hint:c,run:r("call_off_conflict")}])}function ww(e,t,{may_narrate:n=[]}){let o=n.find(i=>e.plays(i)),s=i=>e.send({type:"narrate_conflict",conflict:t,character:o,text:i.text("text")});return p(o,()=>V({title:`Narrate ${e.name(e.view.conflicts[t].character)}\u2019s conflict`,draft:`narration ${t}`,rescue:!0,about:Gs(e,t),send:s},[q("text","What happens?",{hint:e.view.hints.narrate_conflict}),S(J("Narrate"),u("Told it aloud",_(()=>U(e.kept("told"),t)),"quiet"))]))}function $w(e,t){let n=Zt(e,()=>e.view.conflicts[t]);v({title:"Real dice",verb:"Use these",draft:`faces ${t}`,fields:()=>p(n.now,({character:o,dice:s,opposition:i})=>l`
          ${Mo("faces",e.name(o),s,6)}
          ${Mo("opposing","The opposition",i?.dice??0,6)}
          ${$("Everyone will see that these were typed in.")}
        `),send:o=>n.send({type:"roll_conflict",conflict:t,faces:Co(o,"faces"),opposing_faces:Co(o,"opposing")})})}function sa(e,t){return!e.view.conflicts[t]?.outcome||ge(`narration ${t}`).words.length?!1:e.timeline.entries.findLast(({story:o,undone:s,kind:i})=>o&&!s&&!i.includes("_drive"))?.subject!==t||K(e.kept("told"),"")===t}var ia=e=>e.acts&&!!e.view.scene;function ra(e){v({title:"A new character",verb:"Enter the scene",fields:()=>l`
      ${$(e.view.hints.create_character)} ${y("name","Name")} ${ct(e)}
      ${y("drive","Drive",{example:"Get my sister off that tram"})}
      ${y("ability","Ability",{example:"Knows every conductor"})}
      <div class="pair">
        ${y("extra","One more",{optional:!0})}
        ${H("extra-kind","Which is",[{value:"ability",label:"An ability"},{value:"drive",label:"A drive"}])}
      </div>
      ${q("entrance","The entrance",{optional:!0,hint:"Show the ability, and what you are up against."})}
      ${$t("What makes a good one",bp)}
    `,send(t){let n=o=>[t.text(o),t.text("extra-kind")===o?t.text("extra"):""].filter(Boolean);return e.send({type:"create_character",name:t.text("name"),drives:n("drive"),abilities:n("ability"),entrance:t.optional("entrance"),seat:t.optional("seat")})}})}var Lo=e=>t=>{t.ctrlKey||t.metaKey||t.shiftKey||(t.preventDefault(),e())};function Ne(e,t,n,o="",s=void 0){let i=le({campaign:e.id,seat:e.seat,page:t,...s&&{place:"world",section:s}});return l`<a class="to-page ${o}" href=${i} @click=${Lo(()=>e.views.page(e,t,s))}
    >${n}</a
  >`}function mt(e,t,n){let o=t&&qs(e,t);if(!o)return n;let i=Object.keys(o).sort((a,c)=>c.length-a.length).map(a=>a.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&")).join("|");return n.split(new RegExp(`(?<!\\p{LC})(${i})(?!\\p{LC})`,"u")).map((a,c)=>c%2?Ne(e,o[a],a,"quiet"):a)}var vw=300,Wp=8,on=new Map,Fp=new WeakMap,aa=new IntersectionObserver(e=>{for(let{target:t,isIntersecting:n}of e)n&&Fp.get(t)?.()});function yw(e,t,n){let o=`${t} ${n}`,s=on.get(o)??e.api.request("GET ./images/{image}",{image:t,size:n?"thumbnail":void 0},void 0,{isFile:!0}).then(({response:i})=>URL.createObjectURL(i));if(s.catch(()=>on.delete(o)),on.delete(o),on.set(o,s),on.size>vw){let[[i,r]]=on;on.delete(i),r.then(URL.revokeObjectURL,()=>{})}return s}var xw=De(class extends Ee{#e="";render(e,t,n){}update({element:e},[t,n,o]){let s=`${n} ${o}`;s!==this.#e&&(this.#e=s,e.removeAttribute("src"),Fp.set(e,async()=>{try{let i=await yw(t,n,o);if(s!==this.#e)return;e.setAttribute("src",i),aa.unobserve(e)}catch(i){if(!(i instanceof P))throw i}}),aa.unobserve(e),aa.observe(e))}}),Ve=(e,t,n="",{small:o=!1}={})=>l`<img class="picture" alt=${n} ${xw(e,t,o)} />`;function Ys(e,t,n="",o=""){let{erasures:s}=e,i=1;function r(m){let h=document.querySelector(".zoomed"),[d,g]=[(h.scrollLeft+h.clientWidth/2)/i,(h.scrollTop+h.clientHeight/2)/i];i=Math.min(Wp,Math.max(1,i*m)),I(),ue(()=>h.scrollTo(d*i-h.clientWidth/2,g*i-h.clientHeight/2))}let a=()=>l`
    <div
      class="zoomed"
      data-zoom=${i}
      role="group"
      aria-label="The picture"
      tabindex="0"
      @dblclick=${()=>r(i<Wp?2:0)}
    >
      ${p(e.erasures===s,()=>Ve(e,t,n))}
    </div>
    <div class="buttons end">
      ${E("minus","Zoom out",()=>r(.5),"repeats")}
      ${E("plus","Zoom in",()=>r(2),"repeats")}
    </div>
  `;return l`<button type="button" class="figure ${o}" title="Enlarge" @click=${()=>L(n||"Picture",a,"wide enlarged")}>
    ${Ve(e,t,n||"A picture",{small:o==="small"})}
  </button>`}var ca=6;function la({view:e},t){let n=Math.max(Object.keys(e.characters).indexOf(t),Object.keys(e.seats).indexOf(t));return n<0?ca+Number(t.replace(/\D/g,""))%ca:n%(2*ca)}function zs(e,t,n){let{portraits:o,characters:s,seats:i}=e.view,r=!(t in s||t in i),a=(o[t]??(r?qe(e,t):void 0))?.image,c=p(a,h=>Ve(e,h,"",{small:!0})),m=n.match(/[\p{L}\p{N}]/u)?.[0];return l`<span class="avatar" aria-hidden="true" data-hue=${la(e,t)} data-initial=${m}
    >${c}</span
  >`}var kw={active:"",aside:"Set aside",dead:"Dead",retired:"Retired"},sn=(e,t,n,o,s=n)=>l`
  <button
    type="button"
    class="why"
    title="How did it come to this?"
    @click=${()=>e.views.ledger(e,t,n,s)}
  >
    ${o}
  </button>
`,jo=e=>l`<span class="lines">${e.map(t=>l`<span>${t}</span>`)}</span>`,Js=(e,t,n,o)=>l`
  <details ?open=${e.owns(t)}>
    <summary class="label">${se(n)} · ${o.length}</summary>
    ${sn(e,t,n,jo(o))}
  </details>
`;function bw(e,t){let{description:n,has_backstory:o}=e.view.profiles[t]??{},s=()=>u("Backstory",()=>e.views.page(e,t),"small quiet");return[p(n,()=>F(n,"hint")),p(o,()=>l`<div class="buttons flush">${s()}</div>`)]}function Sw(e,t){let{name:n,seat:o,status:s}=e.view.characters[t],i=e.owns(t)?"Yours":o in e.view.seats?e.name(o):"No player";return l`
    <article class="sheet ${s} ${e.owns(t)&&!e.isGm?"mine":""}" aria-label=${n} tabindex="-1">
      <div class="sheet-head">
        ${zs(e,t,n)}
        <div>
          <h3 dir="auto">${Ne(e,t,n,"quiet")}</h3>
          <p class="hint">
            ${p(e.view.profiles[t]?.pronouns,r=>l`<bdi>${r}</bdi> · `)}${i}${p(t in e.view.present,()=>" \xB7 in the scene")}
          </p>
        </div>
        ${p(kw[s],X)}
        ${E("more",`Options for ${n}`,()=>e.views.characterMenu(e,t))}
      </div>
      ${bw(e,t)} ${e.game.sheet(e,t)}
    </article>
  `}function Hp(e){let{characters:t}=e.view,n=Object.keys(t).sort((r,a)=>Number(e.owns(a))-Number(e.owns(r))),{playing:o=[],gone:s=[]}=Object.groupBy(n,r=>t[r].status==="active"?"playing":"gone"),i=r=>ie(r,a=>Sw(e,a));return O("Characters",l`
      ${o.length?i(o):$("Nobody is in play yet.")} ${e.game.sharedSheet?.(e)}
      ${p(s.length,()=>Z(`${T(s.length,"character")} out of play`,i(s)))}
    `,p(e.game.mayCreate(e),()=>E("plus","New character",()=>e.game.create(e))))}var Ce=(e,t,n,o,s=e.may(t,n))=>(e.isGm||e.role==="player"&&e.owns(t))&&(s?o:{...o,barred:n});function Vp(e,t,n){let o=ze(t).filter(({barred:i})=>i);function s(){let i=M(()=>e.api.json("GET ./moves",{character:n}),e);function r(a){let c=i.latest()?.moves[a.barred??""];return c?.allowed?{...a,barred:void 0}:{...a,hint:c?.reason??"\u2026"}}ee("Not possible now",()=>o.map(r))}return o.length>0&&!e.perspective&&{label:"What is not possible now, and why",run:s}}function Kp(e,t){let{drives:n,abilities:o}=e.view.characters[t],s=({text:r,accomplished:a})=>a?l`<q class="ideal disabled" dir="auto">${r}</q> ${X("Accomplished")}`:l`<q class="ideal" dir="auto">${r}</q>`,i=Object.values(o).map(({name:r})=>r);return[sn(e,t,"drives",jo(Object.values(n).map(s))),Js(e,t,"abilities",i)]}function Yp(e,t){let{hints:n,moves_aside:o}=e.view,s=e.may(t,"accomplish_drive")||e.acts&&!!o[t]?.includes("accomplish_drive");return[Ce(e,t,"open_conflict",{label:"Open a conflict",run:()=>Vs(e,t)}),Ce(e,t,"adjust_drive",{label:"Reword a drive",hint:n.adjust_drive,run:()=>Ns(e,t)}),...Qt(e,t,!0).map(({value:i,label:r})=>Ce(e,t,"renew_drive",{label:`Replace ${D(r)}`,run:()=>Ls(e,t,i)})),e.isGm&&Ce(e,t,"accomplish_drive",{label:"Declare a drive accomplished",hint:n.accomplish_drive,run:()=>Ap(e,t)},s)]}var zp={drive:"Drive",second:"Second drive"},Tw=([e,t],n)=>l`
  <div class="cluster">
    ${y(e,t,{optional:n>0,hint:"As it is worded today."})}
    ${Q(`${e}-accomplished`,"Accomplished, and yet to be renewed")}
  </div>
`;function Jp(e){v({title:"A veteran",verb:"Enter the veteran",fields:()=>l`
      ${y("name","Name")} ${ct(e)} ${Object.entries(zp).map(Tw)}
      ${q("abilities","Abilities",{hint:"One on each line."})}
    `,send:t=>e.send({type:"enter_veteran",name:t.text("name"),drives:Object.keys(zp).filter(t.text).map(n=>({text:t.text(n),accomplished:t.has(`${n}-accomplished`)})),abilities:t.lines("abilities"),seat:t.optional("seat")})})}function Aw(e){let{characters:t,present:n,scene:o}=e.view,i=Object.keys(t).filter(r=>t[r].status==="active").filter(r=>o&&e.acts&&e.owns(r)&&!(r in n));return[Ie(e,"Open a conflict",e.whoMay("open_conflict"),r=>Vs(e,r)),Ie(e,"Enter the scene",i,r=>xp(e,r,e.name(r))),!e.isGm&&ia(e)&&{label:"Bring in a new character",run:()=>ra(e)}]}var Qp={sheet:Kp,choices:Yp,prompts:Aw,create:ra,veteran:Jp,mayCreate:ia,board(e){let{conflicts:t}=e.view,n=Object.keys(t).filter(o=>!t[o].narrated);return ie(n,o=>{let s=Up(e,o,t[o]);return sa(e,o)?Z(`${e.name(t[o].character)}\u2019s conflict, told aloud`,s):s})},answers:{oppose:(e,{subject:t=""})=>Ks(e,t),adjust_drive:(e,{character:t})=>Ns(e,t),renew_drive:(e,{character:t,subject:n=""})=>Ls(e,t,n)},beforeDice:["open_conflict","oppose"],afterDice:["cancel_successes","narrate_conflict"],subjectOf:e=>"conflict"in e?e.conflict:void 0,settles:["roll_conflict","cancel_successes"],hasPassed:sa,pressure:Sp,guide:Tp};var Xp=["Look for a track that is nearly full, and give its owner a reason to risk it.","Threaten something that is written on a sheet.","Let the last success at a price come due."],Zp=[["Your game, your rules","The GM describes the sheet and its rolls. The table throws the dice and keeps the record."],["Rolling","Press a stat on your sheet, and say what you are trying. Roll at once, or put the roll on the table, where the GM can set its terms and others can help."],["Your sheet","Nothing changes by itself, even when a roll names a cost. Press a box to mark it. For anything else, or to give the recap a reason, press Change the sheet."],["Looking back","Press a track\u2019s name to see how it came to be so. A mistake can be undone from its entry."]];var ot="shared",Ze=({view:e},t)=>(t===ot?e.shared:e.characters[t])??{fields:{},order:[]},Qs=(e,t)=>t===ot?k(e.view.design.shared_name??""):e.name(t),em=(e,t)=>t===ot?e.acts:e.may(t,"change_sheet"),Xs=(e,t,n)=>e===ot?{type:"change_shared_sheet",changes:t,reason:n}:{type:"change_sheet",character:e,changes:t,reason:n};function Vn({view:e},{takes_stat:t,stats:n}){let o=e.design.fields.filter(({kind:s,shared:i})=>s==="number"&&!i);return t?n??o.map(({id:s})=>s):[]}var Zs=(e,t,n)=>Ze(e,t).fields[n]??e.view.shared.fields[n];function rn(e,t,n,{value:o=0,note:s}={}){let i=()=>e.has(t)?e.number(t):o,r=a=>_(()=>e.set(t,String(i()+a)));return l`
    <fieldset class="stepper" aria-label=${n}>
      <span><span class="name">${n}</span> <small>${s?.(i())}</small></span>
      ${E("minus",`Lower ${n}`,r(-1),"repeats")}
      <input type="number" name=${t} aria-label=${n} .defaultValue=${String(o)} />
      ${E("plus",`Raise ${n}`,r(1),"repeats")}
    </fieldset>
  `}function ei(e,t,n,o,s){let i=Vn(e,o).flatMap(c=>{let m=Zs(e,n,c);return m?{value:c,label:`${k(m.name)} ${m.number}`,checked:c===s.stat}:[]}),r=({name:c,options:m},h)=>H(`${o.id} choice ${h}`,k(c),[{value:"",label:"Not set"},...m.map((d,g)=>({value:String(g),label:d,checked:g===s.choices?.[h]}))]),a=s.difficulty??o.difficulty;return l`
    ${p(o.takes_stat,()=>H(`${o.id} stat`,"Roll with",[...s.stat?[]:[{value:"",label:"Pick one"}],...i]))}
    ${p(o.choices,c=>l`<div class="pair">${c.map(r)}</div>`)}
    ${p(a!==void 0,()=>rn(t,`${o.id} difficulty`,"Difficulty",{value:a}))}
    ${rn(t,"modifier",o.pool?"Extra dice":"Bonus",{value:s.modifier})}
  `}function ti(e,{id:t,choices:n}){let o=s=>e.text(s)?e.number(s):void 0;return{stat:e.optional(`${t} stat`),modifier:e.number("modifier"),difficulty:o(`${t} difficulty`),choices:n?.map((s,i)=>o(`${t} choice ${i}`)??null)}}function _w(e,t,n){let o=Zt(e,()=>e.view.calls[t]);v({title:"The roll\u2019s terms",verb:"Set them",draft:!1,fields:s=>p(o.now,i=>ei(e,s,i.character,n,i)),send:s=>o.send({type:"set_terms",call:t,...ti(s,n)})})}function Ow(e,t){let n=Zt(e,()=>e.view.calls[t]);v({title:"Real dice",verb:"Enter them",draft:!1,fields:()=>Ln(e),send:o=>n.send({type:"roll_dice",call:t,faces:jn(o)??[]})})}function Ew({bands:e,critical_match:t},n){let o=(s,i)=>l`<div>
      <dt dir="auto">${s}</dt>
      <dd>${Ts({numerator:Math.round(i*1e12),denominator:1e12})}</dd>
    </div>`;return l`<dl class="odds many">
    ${e.map(({name:s},i)=>o(s,n.bands[i]))}
    ${p(t,()=>o("Critical",n.critical))}
  </dl>`}function tm(e,t){let{character:n,goal:o,stat:s,choices:i,helpers:r,difficulty:a,dice:c,odds:m,...h}=e.view.calls[t],d=e.view.design.rolls.find(ne=>ne.id===h.roll),g=e.plays(n),{helping:f=[],free:w=[]}=Object.groupBy(Object.keys(e.view.moves).filter(ne=>ne!==n&&e.plays(ne)),ne=>r.includes(ne)?"helping":"free"),x=[s&&k(Zs(e,n,s).name),...(d.choices??[]).map(({name:ne,options:ut},Ae)=>`${k(ne)}: ${k(ut[i[Ae]??-1]??"not set")}`),a!==void 0&&`Difficulty: ${a}`],b=g&&{label:"Roll the dice",run:()=>e.send({type:"roll_dice",call:t})},N=g&&{label:"Set the terms",run:()=>_w(e,t,d)},A=Ie(e,d.pool?"Help with a die":"Help with +1",w,ne=>e.send({type:"offer_help",call:t,character:ne})),R=Ie(e,"Stop helping",f,ne=>e.send({type:"withdraw_help",call:t,character:ne})),B=[g&&A,g&&R,g&&!!e.view.options.typed_dice&&{label:"Enter real dice",run:()=>Ow(e,t)},g&&{label:"Call it off",run:()=>e.send({type:"cancel_roll",call:t})}],we=g?e.owns(n)?[b,N]:[N,b]:[A,R],ke=`${e.name(n)} rolls ${k(d.name)}`,Oe=l`
    <div class="pool">${x.filter(Boolean).map(ne=>X(ne))}</div>
    <p>
      <strong dir="ltr">${c}</strong
      >${p(d.against,ne=>` against ${ne}`)}${p(r.length,()=>`, with help from ${ae(r.map(ne=>e.name(ne)))}`)}
    </p>
    ${m?p(d.bands.length,()=>Ew(d,m)):$("The odds of these dice cannot be counted quickly.")}
    ${Bn("The roll",we,B)}
  `;return It(e,t,ke,k(o??d.name),Oe)}var pa=({name:e})=>`text for ${e}`;function Mw(e,t,n){let{kind:o,number:s=0,maximum:i,items:r=[]}=n,a=k(n.name);if(o==="text")return y(pa(n),a,{optional:!0});if(o==="list"){let m=r.map(({id:h,text:d})=>({value:h,label:k(d)}));return l`<div class="cluster">
      ${q(`${t}-add`,`Add to ${a}`,{optional:!0,hint:"One on each line."})}
      ${p(r.length,()=>$e(`${t}-remove`,`Take off ${a}`,m))}
    </div>`}return rn(e,t,a,{note:m=>`${m?`${s} \u2192 ${s+m}`:`now ${s}`}${i?` of ${i}`:""}`})}function Cw(e,t,n){return n.kind==="text"?{field:t,text:e.changed(pa(n))}:n.kind==="list"?{field:t,add:e.lines(`${t}-add`),remove:e.all(`${t}-remove`)}:{field:t,change:e.number(t),maximum:e.number(`${t}-maximum`)||void 0}}function Bo(e,t){let n=()=>Ze(e,t).fields,o=()=>Ze(e,t).order,s=r=>o().filter(a=>n()[a].kind===r);function i(r){let{name:a,maximum:c}=n()[r];return pe(`${r}-maximum`,`Most ${k(a)}`,{optional:!0,min:1,hint:`It is ${c} now.`})}v({title:`Change ${Qs(e,t)}\u2019s sheet`,verb:"Change it",draft:`sheet ${t}`,original:()=>Object.fromEntries(s("text").map(r=>[pa(n()[r]),n()[r].text])),fields:r=>l`
      ${y("reason","Why?",{optional:!0,hint:"It goes in the ledger and the recap.",example:"takes a knife in the ribs"})}
      ${p(s("number").length+s("track").length,()=>$("Say how much each number goes up or down."))}
      ${ie(o(),a=>Mw(r,a,n()[a]))}
      ${p(s("track").length,()=>Z("Change a maximum",ie(s("track"),i)))}
    `,send:r=>e.send(Xs(t,o().map(a=>Cw(r,a,n()[a])),r.optional("reason")))})}function nm(e,t){v({title:`${e.name(t)} dies`,verb:"Record the death",draft:`death ${t}`,fields:()=>y("how","How",{optional:!0,hint:"This ends the character\u2019s part. The sheet stays."}),send:n=>e.send({type:"record_death",character:t,how:n.optional("how")})})}function Rw(e,{id:t,name:n,kind:o,start:s,maximum:i}){let r=k(n);return o==="text"?y(t,r,{optional:!0}):o==="list"?q(t,r,{optional:!0,hint:"One on each line."}):o==="number"?rn(e,t,r,{value:s}):l`<div class="pair">
    ${pe(t,r,{value:String(s),min:0})}
    ${pe(`${t}-maximum`,`Most ${r}`,{value:String(i),min:1})}
  </div>`}function Pw(e,{id:t,kind:n,maximum:o}){if(n==="text")return{field:t,text:e.optional(t)};if(n==="list")return{field:t,add:e.lines(t)};let s=e.number(`${t}-maximum`);return{field:t,number:e.number(t),maximum:s&&s!==o?s:void 0}}function om(e,t,n,o){let s=()=>e.view.design.fields.filter(({shared:i})=>!i);v({title:n,verb:o,fields:i=>l`
      ${y("name","Name")} ${ct(e)} ${p(e.view.design.about,r=>F(r,"hint"))}
      ${te(s(),({id:r})=>r,(r,a)=>[p(r.group!==s()[a-1]?.group&&r.group,c=>l`<h3 dir="auto">${c}</h3>`),Rw(i,r)])}
      ${p(!s().length,()=>$("The GM has yet to design the sheet. You can fill it in later."))}
    `,send:i=>e.send({type:t,name:i.text("name"),values:s().map(r=>Pw(i,r)),seat:i.optional("seat")})})}var ma=e=>om(e,"create_character","A new character","Join the story"),sm=e=>om(e,"enter_veteran","A veteran","Enter the veteran");var Le=(e,t)=>e.held(t).split(" ").filter(Boolean),Iw=()=>"new"+crypto.getRandomValues(new Uint32Array(1))[0],oi=e=>e.startsWith("new");function Kn(e,t,n=({id:o})=>String(o??Iw())){let o=t.map(n),s=t.flatMap((i,r)=>Object.entries(i).flatMap(([a,c])=>{let m=`${o[r]}:${a}`;return typeof c=="boolean"?[[m,c?"on":""]]:Array.isArray(c)?a==="stats"?[[m,c]]:a==="options"?[[m,c.join(`
`)]]:Object.entries(Kn(m,c,(h,d)=>`${m}${d}`)):[[m,String(c)]]}));return{[e]:o.join(" "),...Object.fromEntries(s)}}function im({fields:e,put_away:t,rolls:n,shared_name:o,title:s,about:i,credit:r}){let a=e.every(({kind:m,turning_point:h})=>m!=="track"||h===void 0),c=m=>({turning_point:a&&m.kind==="track",...m});return{...Kn("put away",t.map(c)),...Kn("fields",e.map(c)),...Kn("rolls",n),shared_name:o,title:s,about:i,credit:r}}var da=(e,t)=>Le(e,t).filter(n=>e.text(`${n}:name`)),ha=["name","least","outcome","face","times","beats","critical"],ni=(e,t)=>e.text(t)?e.number(t):void 0;function Nw(e,t){let n=(a,c)=>Le(e,`${t}:${a}`).some(m=>c.some(h=>e.isChanged(`${m}:${h}`))),o=a=>e.isChanged(`${t}:${a}`)?ni(e,`${t}:${a}`)??"":void 0,s=da(e,`${t}:bands`).map(a=>({name:e.text(`${a}:name`),outcome:e.optional(`${a}:outcome`),critical:e.has(`${a}:critical`)||void 0,...Object.fromEntries(["least","face","times","beats"].map(c=>[c,ni(e,`${a}:${c}`)]))})),i=da(e,`${t}:choices`).map(a=>({name:e.text(`${a}:name`),options:e.lines(`${a}:options`)})),r=e.all(`${t}:stats`).map(a=>Le(e,"fields").indexOf(a));return{id:oi(t)?void 0:t,name:e.changed(`${t}:name`),formula:e.changed(`${t}:formula`),bands:n("bands",ha)?s:void 0,stats:e.isChanged(`${t}:stats`)?r:void 0,empty:e.changed(`${t}:empty`),cap:o("cap"),difficulty:o("difficulty"),against:e.changed(`${t}:against`),critical_match:e.isChanged(`${t}:critical_match`)?e.has(`${t}:critical_match`):void 0,choices:n("choices",["name","options"])?i:void 0}}function rm(e){let t=Le(e,"rolls").map(c=>Nw(e,c)),n=t.map(({formula:c})=>c?.toLowerCase()).join(" "),o=Le(e,"fields").map(c=>{let m=e.text(`${c}:name`),h=e.text(`${c}:kind`);return{id:oi(c)?void 0:c,name:n.includes(m.toLowerCase())?m:e.changed(`${c}:name`),kind:h,start:ni(e,`${c}:start`),maximum:ni(e,`${c}:maximum`),group:e.changed(`${c}:group`),shared:e.has(`${c}:shared`),turning_point:h==="track"?e.has(`${c}:turning_point`):void 0}}),[s,i,r,a]=["title","about","credit","shared_name"].map(e.changed);return{type:"design_sheet",fields:o,rolls:t,title:s,about:i,credit:r,shared_name:a||void 0}}function am(e,t){let[n,o,s,i,r]=t.split(".");if(!o)return n;let a=Le(e,n)[Number(o)];return r?`${da(e,`${a}:${s}`)[Number(i)]}:${r}`:`${a}:${s}`}var an=!0,cn=(e,t,n,o=!1)=>l`<label ?hidden=${o}><span class="name">${e}</span> <input type=${n} name=${t} /></label>`,cm=(e,t)=>l`
  <div class="bounds">
    ${cn("Group",`${e}:group`,"text")} ${cn("Shared",`${e}:shared`,"checkbox")}
    ${cn("Its end is a turning point",`${e}:turning_point`,"checkbox",t!=="track")}
  </div>
`,lm=(e,t)=>l`
  <details class="band-parts" ?open=${["face","beats","critical"].some(n=>e.original?.[`${t}:${n}`])}>
    <summary>Conditions</summary>
    <div class="bounds">
      ${cn("Needs the face",`${t}:face`,"number")} ${cn("On this many dice",`${t}:times`,"number")}
      ${cn("Beats this many dice",`${t}:beats`,"number")} ${cn("Critical",`${t}:critical`,"checkbox")}
    </div>
  </details>
`;function pm(e,t){let n=Le(e,"fields").filter(o=>["number","track"].includes(e.held(`${o}:kind`))).map(o=>({value:o,label:k(e.held(`${o}:name`))}));return[y(`${t}:empty`,"With an empty pool, throw",{optional:an,example:"2d6kl1"}),pe(`${t}:cap`,"Highest total",{optional:an}),pe(`${t}:difficulty`,"Usual difficulty",{optional:an,hint:"The results\u2019 totals then count from it."}),y(`${t}:against`,"Dice to beat",{optional:an,example:"2d10"}),Q(`${t}:critical_match`,"It is critical when those dice match"),$e(`${t}:stats`,"\u201Cstat\u201D can be (with none ticked, any number)",n)]}var mm=()=>[y("title","Title",{optional:an}),q("about","For the players",{optional:an,hint:"It is shown as they make a character."}),q("credit","Credit",{optional:an})];var hm="Fields with the same name keep their values. The others are put away, and can be brought back. The rolls are replaced.",dm=e=>String(e).trim().toLowerCase().replace(/\s+/g," ");function um(e,t){let n=[...e.view.design.fields,...e.view.design.put_away];function o(i,r,a){let c=n.find(({name:h})=>dm(h)===dm(i?.name))?.id,m=a.every(h=>h?.turning_point===void 0);return c?{group:"",shared:!1,turning_point:m,...i,id:c}:i}let s=Array.isArray(t?.fields)?t.fields.map(o):t?.fields;return e.send({title:"",about:"",credit:"",...t,fields:s,type:"design_sheet"}).catch(i=>{throw i instanceof P&&i.field&&(i.message=`In ${i.field}: ${i.message}`),i})}function Lw(e){v({title:"Load a design",verb:"Load it",draft:!1,fields:()=>[at("design","Design",{hint:"A .json file, saved from any campaign."}),$(hm)],async send(t){let n=await new Response(t.file("design")).json().catch(o=>{throw new P({code:"malformed",message:`That file is not JSON. ${o.message}`})});await um(e,n)}})}function si(e,t){let n=M(()=>e.api.json("GET api/designs")),o=({name:i,title:r,about:a,credit:c})=>({label:r,hint:a.split(". ")[0],async run(){let m=await e.api.json("GET api/designs/{design}",{design:i});ce(r,[a,t?"":` ${hm}`,$(c)],"Use this design",()=>um(e,m))}}),s={label:"A file",hint:"Saved from another campaign.",run:()=>Lw(e)};L("Start from\u2026",i=>n(({designs:r})=>he([...r.map(o),s,t],i)),"menu")}var gm="Design the sheet",wm={number:"Number",track:"Track",list:"List",text:"Text"},jw={"":"Neither",success:"Good",mixed:"Mixed",failure:"Bad"},Bw={number:"Wits",track:"Harm",list:"Gear",text:"Calling"};function ua(e){let{fields:t,put_away:n,rolls:o}=e.view.design;t.length+n.length+o.length||ge(gm).isTouched?fm(e):si(e,{label:"A blank sheet",hint:"Add your own fields and rolls.",run:()=>fm(e)})}function fm(e){v({title:gm,verb:"Save the sheet",isPartial:!0,original:()=>im(e.view.design),fields:t=>[Gw(t),qw(t),Z("Title and credit",mm())],send:t=>e.send(rm(t)).catch(n=>{throw n instanceof P&&n.field&&(n.field=am(t,n.field)),n})})}function Gw(e){let t=Le(e,"fields"),o=["fields","put away"].flatMap(r=>String(e.original?.[r]).split(" ").filter(Boolean)).filter(r=>!t.includes(r)),s=r=>u(`Bring back ${k(e.held(`${r}:name`))}`,()=>ri(e,"fields",[...t,r]),"small quiet"),i=Object.keys(wm).map(r=>u(`Add a ${r}`,()=>ai(e,"fields",r==="track"?{kind:r,maximum:6}:{kind:r}),"small"));return O("On the sheet",[$("A number can be rolled with. A track fills or empties, up to a maximum. A list holds things, and a text a line."),ii(e,"fields",r=>Dw(e,r)),S(i),y("shared_name","The shared sheet\u2019s name",{optional:!0,example:"The crew",hint:"If any field is shared."}),p(o.length,()=>[$("Put away, with all that was written in them:"),S(o.map(s))])])}function Dw(e,t){let n=e.held(`${t}:kind`),o=e.held(`${t}:name`).trim()||"the new field";return l`
    <fieldset class="design-field" aria-label=${se(o)}>
      <input type="text" dir="auto" name="${t}:name" aria-label="Name" placeholder=${Bw[n]} required />
      ${$m(`${t}:kind`,"Kind",wm)} ${vm(e,"fields",t,o)}
      <div class="bounds" ?hidden=${n!=="track"}>
        <label><span class="name">Starts at</span> <input type="number" name="${t}:start" placeholder="0" /></label>
        <label><span class="name">Maximum</span> <input type="number" name="${t}:maximum" /></label>
      </div>
      ${cm(t,n)}
    </fieldset>
  `}function qw(e){let t=l`<dl class="examples">
    <dt>2d6 + Wits</dt>
    <dd>Adds a number or a track, by its name.</dd>
    <dt>2d6 + stat</dt>
    <dd>The roller picks which number to add.</dd>
    <dt>(Wits)d6kh1</dt>
    <dd>One die for each point, keeping the highest.</dd>
    <dt>(stat)d10>=8</dt>
    <dd>Counts the dice that show 8 or more.</dd>
    <dt>Wits − d%</dt>
    <dd>To roll under: 0 or more succeeds.</dd>
  </dl>`;return O("Rolls",[ii(e,"rolls",n=>Ww(e,n)),S(u("Add a roll",()=>ai(e,"rolls",Uw(e)),"small")),Z("How to write the dice",t)])}function Uw(e){let t=Le(e,"rolls").at(-1),n=Le(e,`${t}:bands`).map(s=>Object.fromEntries(ha.map(i=>[i,e.held(`${s}:${i}`)])));return{...Object.fromEntries(["formula","empty","cap","difficulty","against","critical_match"].map(s=>[s,e.held(`${t}:${s}`)])),bands:n}}function Ww(e,t){let n=e.held(`${t}:name`).trim()||"the new roll",o=`${t}:bands`;return l`
    <div class="design-roll" role="group" aria-label=${se(n)}>
      <div class="design-head">
        ${y(`${t}:name`,"Name",{example:"Take a risk"})} ${vm(e,"rolls",t,n)}
      </div>
      ${y(`${t}:formula`,"Dice",{example:"2d6 + stat",hint:"Use a number\u2019s name, or \u201Cstat\u201D to let the roller pick one."})}
      ${p(Le(e,o).length,()=>l`<div class="design-band label" aria-hidden="true"><span>From</span><span>Result</span><span>In recaps</span></div>`)}
      ${ii(e,o,s=>Fw(e,s))}
      ${S(u("Add a result",()=>ai(e,o,{}),"small quiet"))}
      ${Z("More about this roll",[pm(e,t),ii(e,`${t}:choices`,Hw),S(u("Add a choice",()=>ai(e,`${t}:choices`,{}),"small quiet"))])}
    </div>
  `}var Fw=(e,t)=>l`
  <fieldset class="design-band" aria-label="Result">
    <input type="number" name="${t}:least" aria-label="From this total" placeholder="less" />
    <input
      type="text"
      dir="auto"
      name="${t}:name"
      aria-label="Result’s name"
      placeholder="Not used"
      ?required=${!!e.held(`${t}:least`)}
    />
    ${$m(`${t}:outcome`,"In recaps",jw)} ${lm(e,t)}
  </fieldset>
`,Hw=e=>[y(`${e}:name`,"A choice",{optional:!0,example:"Position"}),q(`${e}:options`,"Its options",{optional:!0,hint:"One on each line."})],$m=(e,t,n)=>l`
  <select name=${e} aria-label=${t}>
    ${Object.entries(n).map(([o,s])=>l`<option value=${o}>${s}</option>`)}
  </select>
`,ii=(e,t,n)=>l`<input type="hidden" data-keys name=${t} />${ie(Le(e,t),n)}`,ri=_((e,t,n)=>e.set(t,n.join(" ")));function ai(e,t,n){let{[t]:o,...s}=Kn(t,[n]);for(let[i,r]of Object.entries(s))e.set(i,String(r));ri(e,t,[...Le(e,t),String(o)]),ue(()=>re(document.querySelector(`[name^="${o}:"]`)))}function vm(e,t,n,o){function s(){let i=Le(e,t),r=i.indexOf(n),a=i.toSpliced(r,1),c=h=>()=>ri(e,t,a.toSpliced(r+h,0,n)),m=t==="fields"&&!oi(n);return[r>0&&{label:"Move up",run:c(-1)},r<a.length&&{label:"Move down",run:c(1)},{label:m?"Put away":"Remove",hint:p(m,()=>"Every sheet keeps what is in it, in case you bring it back."),run:()=>ri(e,t,a)}]}return E("more",`Options for ${o}`,()=>ee(se(o),s()))}async function ym(e,t,n,o){if(e.view.options.typed_dice)return Yn(e,t,n,o);await e.send({type:"make_roll",character:t,roll:n,stat:o}),ve("story")}function Yn(e,t,n,o){let s=()=>e.view.design.rolls,i=m=>s().find(({id:h})=>h===(m.text("roll")||n))??s().at(0),r=()=>Object.values(e.view.calls).some(m=>m.character===t);function a(m){let h=i(m);if(!h)return $("The sheet has no rolls now.");let d=s().map(({id:f,name:w})=>({value:f,label:k(w),checked:f===n})),g=l`<button class="button" name="call" value="on">Put it on the table</button>`;return l`
      ${y("goal",`${e.name(t)} tries to\u2026`,{optional:!0,example:"cross the roofs unseen"})}
      ${H("roll","Roll",d)}
      ${$([h.formula,...h.bands.map(({totals:f,name:w})=>`${f}: ${w}`)].map(k).join(" \xB7 "))}
      ${te([h],({id:f})=>f,()=>ei(e,m,t,h,{stat:c(h)}))}
      ${Ln(e)}
      <button disabled hidden></button>
      ${S(J("Roll the dice"),p(!r(),()=>g))}
      ${$("On the table, the GM can set its terms, others can help, and you see the odds.")}
    `}let c=m=>o&&Vn(e,m).includes(o)?o:void 0;L("Make a roll",m=>{async function h(d){let g=i(d),f={character:t,roll:g.id,goal:d.optional("goal"),...ti(d,g)};await e.send(d.has("call")?{type:"call_roll",...f}:{type:"make_roll",...f,faces:jn(d)}),m(),ve("story")}return V({title:"Make a roll",draft:`roll ${t} ${o??""}`,send:h},a)})}var fa=50;function je(e,t,n=()=>0){let o=fa,s={key:"",items:[]};async function i(){let m=JSON.stringify([n(),t.erasures,t.version]),h=s.key===m?[...s.items]:[];for(;h.length<o;){let d=await e(h.at(-1),fa);if(!d.length)break;h.push(...d)}return s={key:m,items:h},h}let r=M(i,t,n);function a(){o+=fa,r.refresh()}return Object.assign((m,h)=>r(d=>l`
        ${d.length?m(d):$(h)}
        ${p(d.length>=o,()=>u("Show more",a,"small"))}
      `),{latest:r.latest})}function ci({label:e,before:t,after:n}){return t===void 0?l`${e}: <ins dir="auto">${n}</ins> <small>added</small>`:n===void 0?l`${e}: <del dir="auto">${t}</del> <small>removed</small>`:l`${e}: <bdi>${t}</bdi> <span role="img" aria-label="becomes">→</span>
    <strong dir="auto">${n}</strong>`}var li=e=>[...Map.groupBy(e,({action:t})=>t).values()];async function Go(e,t){let n=await e.timelineAround(t);if(!n)return;let o=document.querySelector(".leaf")?.ariaLabel;e.excerpt={timeline:n,origin:Kl()??(o?{title:o,reopen:()=>history.back()}:void 0)},ve("story")}var Ue=(e,t)=>E("source","Show in the timeline",()=>Go(e,t));function xm(e,t,n,o="ledger"){let s=`${e.name(t)}\u2019s ${o}`;wa(e,s,i=>e.read("GET ./characters/{character}/ledger",{character:t,part:n,...i}))}var ga=(e,t,n)=>wa(e,t,o=>e.read("GET ./shared-sheet/ledger",{part:n,...o})),km=(e,t,n)=>wa(e,n,o=>e.read("GET ./clocks/{clock}/ledger",{clock:t,...o}));function wa(e,t,n){async function o(a,c){return li((await n({before:a?.[0].action,limit:c})).changes).reverse()}let s=je(o,e),i=a=>{let[{cause:c,cause_parts:m,by:h,at:d,action:g}]=a;return l`
      <li>
        <div>
          ${a.map(f=>l`<p class="change">${ci(f)}</p>`)}
          <p>${xe({text:c,parts:m})}</p>
          <small><bdi>${h}</bdi> · ${Se(d)}</small>
        </div>
        ${Ue(e,g)}
      </li>
    `},r=a=>[$("Each change that stands, the latest first."),C(a.map(i),"ledger")];L(t,()=>s(r,"Nothing has changed here."),"wide")}var $a=e=>e&&"changes"in e?e.changes:[],Do=(e,t,n)=>(e.perspective?[]:e.pending(t)).flatMap($a).reduce((o,{field:s,change:i})=>o+(s===n?i??0:0),Ze(e,t).fields[n].number??0);function pi(e,t,n,o){let[{maximum:s},i]=[Ze(e,t).fields[n],Do(e,t,n)+o];s&&(o>0?i>s:i<0)||e.outbox.gather(t,r=>{let a=o+($a(r).find(({field:m})=>m===n)?.change??0),c=[...$a(r).filter(({field:m})=>m!==n),...a?[{field:n,change:a}]:[]];return c.length?Xs(t,c):void 0})}var Vw=12,Kw=4;function bm(e,t){let{fields:n,order:o}=Ze(e,t),[s,i]=[em(e,t),t!==ot&&e.may(t,"make_roll")],r=f=>e.view.design.rolls.find(w=>Vn(e,w).includes(f)),a=f=>t===ot?ga(e,k(n[f].name),`fields.${f}`):e.views.ledger(e,t,`fields.${f}`,k(n[f].name)),c=(f,w,x="How did it come to this?",b=()=>a(f))=>l`
    <button type="button" class="why" title=${x} @click=${ko(b)}>
      <bdi class="label">${n[f].name}</bdi> ${w}
    </button>
  `;function m(f){let[w,x]=[l`<strong>${Do(e,t,f)}</strong>`,r(f)];return x&&i?c(f,w,"Roll it",()=>ym(e,t,x.id,f)):c(f,w)}function h(f){let[{name:w,maximum:x=0},b]=[n[f],Do(e,t,f)],N=x>0&&x<=Vw&&b<=x&&b>=0,A=(R,B)=>l`<button
        type="button"
        class="repeats"
        aria-label="${w}, box ${B+1}"
        aria-pressed=${B<b}
        ?disabled=${!s}
        @click=${()=>pi(e,t,f,B+1===b?-1:B+1-b)}
      ></button>`;return l`
      <div class="track">
        ${c(f,l`<span><strong>${b}</strong>${p(x,()=>` of ${x}`)}</span>`)}
        ${p(N,()=>l`<div class="boxes">${Array.from({length:x},A)}</div>`)}
        ${p(s&&!N,()=>[E("minus",`Lower ${w}`,()=>pi(e,t,f,-1),"repeats"),E("plus",`Raise ${w}`,()=>pi(e,t,f,1),"repeats")])}
      </div>
    `}function d(f){let w=(n[f].items??[n[f]]).flatMap(({text:x})=>x?l`<bdi>${x}</bdi>`:[]);return w.length?c(f,jo(w)):[]}function g([f,w]){let{stats:x=[],counters:b=[],words:N=[]}=Object.groupBy(w,R=>{let{kind:B}=n[R];return B==="list"||B==="text"?"words":B==="number"&&t!==ot&&r(R)?"stats":"counters"}),A=N.flatMap(d);return p(x.length+b.length+A.length,()=>l`
        <div class="field-group">
          ${p(f,()=>l`<h4 dir="auto">${f}</h4>`)}
          ${p(x.length,()=>l`<div class="stats">${x.map(m)}</div>`)} ${b.map(h)}
          ${A}
        </div>
      `)}return[[...Map.groupBy(o,f=>n[f].group)].map(g),p(s,()=>S(p(i,()=>u("Roll with terms",()=>Yn(e,t),"small")),u("Change the sheet",()=>Bo(e,t),"small")))]}function Sm(e,t){let{fields:n,order:o}=Ze(e,t),i=o.filter(r=>n[r].maximum).slice(0,Kw).map(r=>`${k(n[r].name)}\xA0${Do(e,t,r)}/${n[r].maximum}`);return l`<details class="folded-sheet">
    <summary>${i.join(" \xB7 ")||"The sheet"}</summary>
    ${bm(e,t)}
  </details>`}function Tm(e,t){return!e.view.design.fields.length&&!Ze(e,t).order.length?$("The GM has yet to design the sheet."):(e.owns(t)?bm:Sm)(e,t)}var Am=e=>p(Ze(e,ot).order.length,()=>l`
      <article class="sheet active" aria-label=${e.view.design.shared_name} tabindex="-1">
        <div class="sheet-head">
          <div>
            <h3 dir="auto">${e.view.design.shared_name}</h3>
            <p class="hint">Shared by everyone</p>
          </div>
          ${u("Ledger",()=>ga(e,Qs(e,ot)),"small quiet")}
        </div>
        ${Sm(e,ot)}
      </article>
    `),_m=(e,t)=>[Ce(e,t,"make_roll",{label:"Make a roll",run:()=>Yn(e,t)}),Ce(e,t,"change_sheet",{label:"Change the sheet",run:()=>Bo(e,t)}),Ce(e,t,"record_death",{label:"Record a death",danger:!0,run:()=>nm(e,t)})];var va=({view:e})=>!e.design.fields.length&&!e.design.rolls.length,Yw=e=>l`
  <article class="card mine" aria-label="The character sheet">
    <h2>What is on your game’s character sheet?</h2>
    <p>Pick a game, load a file, or design your own. You can change it at any time, and lose nothing.</p>
    <div class="buttons">${u("Design the sheet",()=>ua(e),"primary")}</div>
  </article>
`;function zw(e){let t=e.isGm||Object.keys(e.view.moves).some(n=>e.owns(n));return[e.acts&&!t&&{label:"Create your character",run:()=>ma(e)},Ie(e,"Make a roll",e.whoMay("make_roll"),n=>Yn(e,n)),Ie(e,"Change a sheet",e.whoMay("change_sheet"),n=>Bo(e,n))]}var Om={sheet:Tm,sharedSheet:Am,choices:_m,prompts:zw,create:ma,veteran:sm,mayCreate:e=>e.acts,board:e=>[p(e.directs&&va(e),()=>Yw(e)),ie(Object.keys(e.view.calls),t=>tm(e,t))],deskChoices:e=>[e.directs&&{label:"Design the sheet",hint:"Its fields, and its rolls.",run:()=>ua(e)},e.directs&&!va(e)&&{label:"Load another design",run:()=>si(e,!1)},!va(e)&&{label:"Save the design as a file",run:()=>e.api.download("GET ./design")}],answers:{},beforeDice:["call_roll","set_terms","offer_help","withdraw_help"],afterDice:[],subjectOf:e=>"call"in e?e.call:void 0,settles:["roll_dice","set_terms"],pressure:Xp,guide:Zp};var qo="With an empty supply, a betrayal pays five dice and ends the generator. Otherwise it pays one, and only if it was costly.",Em=["Put a die on one side of a choice, and safety or advantage on the other.","Find a problem where one character\u2019s generator gets in the way of another\u2019s.","Send in an NPC who wants exactly what a generator forbids."],Mm=[["Your character","You have a generator, which is an ideal to live by, three traits, and a supply of dice that starts at one."],["Earning dice","Live up to your generator when it costs you something, and claim a die. The GM confirms it."],["Rolling","Say what you want. You get one die free, one for a trait that fits, one from your supply if you risk it, and one from each friend who helps. Any odd number succeeds."],["Who tells it","If you have dice left after the roll, you narrate, win or lose. If not, the GM does."],["Getting hurt","Fail with your own die in the roll, and you are hurt: no free die until you heal. If it was your last, your life is in the GM\u2019s hands."],["Betrayal","Act against your generator with an empty supply, and you take five dice. It gives nothing more, and after the session you write a new one."]];var ya=e=>e.acts&&(e.isGm||!Object.keys(e.view.moves).some(t=>e.owns(t))),mi=(e,t)=>e.may(t,"buy_trait")||e.may(t,"drop_trait");function Cm(e){let t=e.whoMay("buy_trait").map(n=>e.name(n));return p(t.length,()=>j(`${ae(t)} could still buy a trait. Once the story begins, every supply is one die.`))}function di(e,t){L("Call a roll",n=>{async function o(s){let{result:i}=await e.send({type:"call_roll",character:t,goal:s.text("goal"),trait:s.optional("trait")});n(),Nt(e,String(i.id))}return V({title:"Call a roll",draft:`goal ${t}`,send:o},[y("goal",`${e.name(t)} tries to\u2026`,{example:"cross the river before the ice breaks"}),An("Does a trait apply?",Jw(e.view.characters[t]?.traits??{})),$("Nothing is rolled yet. Next you can risk a die of your own, and friends can help.")])})}function Jw(e){let t=Object.entries(e).map(([n,{name:o}])=>l`<button class="button" name="trait" value=${n}><bdi>${o}</bdi> <small>+1 die</small></button>`);return l`<div class="buttons stacked"><button class="button">No trait</button>${t}</div>`}var hi=["It says what you value, and claims that something is yours to decide.","It can cost you. You earn a die each time you live up to it through risk or sacrifice.","For example: \u201CNobody drowns on my river\u201D, or \u201CI finish what my teachers were afraid to\u201D."],Rm=["A trait is a few words that set you apart. One that fits a roll adds a die.","Try three different kinds: a look, a skill, a possession, a person.","Set one against your generator. \u201CI owe nobody\u201D gets interesting beside \u201CMy brother\u2019s debts\u201D."];var Qw=["","style","skill","tool","relationship"].map(e=>({value:e,label:se(e)||"Not said"})),Pm={first:"Ferry pilot",second:"Tar-stained and unhurried",third:"My mother\u2019s boathook"},xa=(e,t)=>l`
  <div class="cluster">
    ${y(e,`${se(e)} trait`,{example:t})}
    <details class="fold">
      <summary>Its kind, and when it applies</summary>
      <div class="pair">
        ${H(`${e}-kind`,"Kind",Qw)}
        ${y(`${e}-when`,"When",{optional:!0,example:"when out on the water"})}
      </div>
    </details>
  </div>
`,ka=(e,t)=>({name:e.text(t),kind:e.optional(`${t}-kind`),when:e.optional(`${t}-when`)});function ba(e){v({title:"A new character",verb:"Join the story",fields:()=>l`
      ${y("name","Name")} ${ct(e)}
      ${y("generator","Generator",{hint:"The ideal that you live by.",example:"Nobody drowns on my river"})}
      ${$t("What makes a good one",hi)}
      ${Object.entries(Pm).map(([t,n])=>xa(t,n))}
      ${$t("What makes good traits",Rm)}
    `,send:t=>e.send({type:"create_character",name:t.text("name"),generator:t.text("generator"),traits:Object.keys(Pm).map(n=>ka(t,n)),seat:t.optional("seat")})})}var ui=(e,t)=>l`<p><q class="ideal" dir="auto">${e.view.characters[t]?.generator.text}</q></p>`,Sa=()=>y("deed","The deed",{optional:!0,hint:"A few words, for the recap."});function fi(e,t){v({title:`Award ${e.name(t)} a die`,verb:"Award the die",fields:()=>l`${ui(e,t)} ${Sa()}`,send:n=>e.send({type:"activate_generator",character:t,deed:n.optional("deed")})})}function Im(e,t){v({title:`${e.name(t)} betrays the generator`,verb:"Confirm it",fields:()=>l`${ui(e,t)} ${Sa()} ${Q("costly","It took sacrifice or risk",{hint:qo})}`,send:n=>e.send({type:"subvert_generator",character:t,deed:n.optional("deed"),costly:n.has("costly")})})}function gi(e,t){v({title:"Claim a die",verb:"Ask the GM",draft:`claim ${t}`,fields:()=>l`
      ${ui(e,t)}
      ${_e("kind",`What did ${e.name(t)} do?`,[{value:"activation",label:"Lived up to it",hint:"At some risk or sacrifice. That earns a die."},{value:"subversion",label:"Betrayed it",hint:qo}])}
      ${Sa()}
    `,send(n){let o=n.text("kind");return e.send({type:"claim_generator",character:t,kind:o,deed:n.optional("deed")})}})}function wi(e,t){v({title:`A new generator for ${e.name(t)}`,verb:"Live by it",draft:`generator ${t}`,fields:()=>l`
      ${ui(e,t)}
      <p>
        That was betrayed, and is gone. What did the betrayal show to matter more? There are no rolls until you say.
      </p>
      ${y("generator","New generator")} ${$t("What makes a good one",hi)}
    `,send:n=>e.send({type:"replace_generator",character:t,generator:n.text("generator")})})}function Nm(e,t){let{character:n,kind:o,deed:s}=e.view.claims[t],i=o==="subversion",r=(h=!0,d=!1)=>e.send({type:"answer_claim",claim:t,grant:h,costly:d}),a=[$(i?qo:"If it took risk or sacrifice, it earns a die."),S(u("Grant",r,"primary"),p(i,()=>u("Grant as costly",()=>r(!0,!0))),u("Decline",()=>r(!1),"quiet"))],c=`${e.name(n)} claims to have ${i?"betrayed":"upheld"}`,m=D(e.view.characters[n].generator.text);return It(e,t,c,m,[p(s,F),e.directs?a:""])}function jm(e,t,n){let o=e.view.waiting[t],s=o&&e.acts&&e.isAwaited(o);return[p(s,()=>Lm(e,t,n)),p(!s&&e.directs,()=>Z("Narrate for the player",Lm(e,t,n)))]}function Lm(e,t,n){let o=e.name(n.character),s=[{value:"life",label:`${o} survives`},{value:"death",label:`${o} dies`}],i=c=>e.send({type:"narrate_roll",roll:t,text:c.optional("text"),injury:c.optional("injury"),death:c.text("fate")==="death"}),r=n.hurt?Gm(e,n.character).at(-1):void 0,a={...Gs(e,t),character:n.character,hurt:r};return V({title:`Narrate ${o}\u2019s roll`,draft:`narration ${t}`,rescue:!0,about:a,send:i},[q("text","What happens?",{optional:!0,hint:n.hint}),p(n.hurt,()=>y("injury","The injury",{optional:!0,example:"A wrenched shoulder"})),p(n.life_at_stake,()=>_e("fate",`${o}\u2019s fate`,s)),S(J("Narrate"),$("Told it aloud? Leave it empty."))])}function Bm(e,{character:t,hurt:n,life_at_stake:o}){let s=e.name(t);return p(n,()=>j(o?`${s} is hurt with no dice left. A life is at stake.`:`${s} is hurt.`))}function Gm(e,t){let n=e.view.characters[t]?.injuries??{};return Object.keys(n).filter(o=>!n[o].text)}function Dm(e,t){let[n,o,s]=["character","hurt","injury"].map(t.text);if(!s)return[];if(Gm(e,n).includes(o))return[{type:"describe_injury",character:n,injury:o,text:s}];throw new P({code:"not_hurt",message:"That injury is no longer waiting to be described. Clear it to send the rest."})}function Xw(e,t){let n="There are no NPCs yet. Make one in the world.";v({title:"Note a pressure",verb:"Note it",fields:o=>[pt(e,o,{name:"npc",label:"NPC",kind:"npc",whenNone:n,isOutsidePlay:!0}),H("character","Presses on",t.map(({id:s})=>({value:s,label:e.name(s)}))),y("how","How",{optional:!0,hint:"Only GMs see this."})],send:o=>e.send({type:"note_pressure",npc:o.text("npc"),character:o.text("character"),how:o.optional("how")})})}function qm(e,{characters:t}){let n=t.flatMap(({id:o,name:s,pressures:i=[]})=>i.map(({npc:r,title:a,how:c})=>G(l`<bdi>${Ne(e,r,a)}</bdi> presses on <bdi>${Ne(e,o,s)}</bdi>`,p(c,()=>l`<bdi>${c}</bdi>`),E("close",`${a} no longer presses on ${s}`,()=>e.send({type:"note_pressure",npc:r,character:o,presses:!1})))));return p(t.length,()=>O("Who presses on whom",n.length?C(n):$("Give each generator an NPC who will test it."),u("Note a pressure",()=>Xw(e,t),"small quiet")))}var Zw={free:"Free",trait:"Trait",own:"Own",help:"Help"};function Um(e,t){let n={...e.view.rolls[t]};for(let o of e.pending(t))o.type==="refuse_trait"&&(n.trait=void 0),o.type==="change_roll"&&Object.assign(n,{goal:o.goal??n.goal,trait:o.trait,spend:o.spend});return n}function Wm(e,t){let n=Um(e,t),o=n.state==="open"?e$(e,t,n):[l`<div class="result">${Fm(n)} ${Bm(e,n)}</div>`,jm(e,t,n)];return It(e,t,`${e.name(n.character)}\u2019s roll`,n.goal,o)}function Fm({pool:e,faces:t,hits:n,odds:o,success:s,typed:i},r){let a=e.map((h,d)=>l`<span class="slot">${Xt(10,t?.[d],n?.[d])}<small>${Zw[h]}</small></span>`),[c,m]=o?[r?"\u2026":Ts(o),"Any odd die wins"]:[s?"Success":"Failure",i?"Real dice":""];return l`
    <div class="pool">
      ${a.length?a:$("No dice, so no chance.")}
      <p class="verdict"><strong>${c}</strong> <small>${m}</small></p>
    </div>
  `}function e$(e,t,n){let[o,{traits:s}]=[e.name(n.character),e.view.characters[n.character]],i=r=>l`<p>Drawing on <b dir="auto">${s[r]?.name}</b>.</p>`;return[e.plays(n.character)?o$(e,t,n):p(n.trait,i),Object.entries(n.offers).map(([r,a])=>t$(e,t,r,a)),Fm(n,e.pending(t).length>0),p(n.unpaid,j),p(n.risks_life,()=>j(`That is the last die. Fail, and ${o} may die.`)),n$(e,t,n)]}function t$(e,t,n,{how:o,unpaid:s}){let i=()=>e.send({type:"withdraw_help",roll:t,character:n});return l`
    <p>
      <b>${e.name(n)}</b> ${s?"offered to help":"helps"}${o?`: ${k(o)}`:"."}
      ${p(s,()=>l`<small>${s}</small>`)}
      ${p(e.plays(n),()=>u("Take it back",i,"small quiet"))}
    </p>
  `}function n$(e,t,{character:n,trait:o,may_help:s=[]}){let i=e.plays(n),r=s.filter(h=>e.plays(h)),a=h=>()=>e.send({type:h,roll:t}),c=[i&&{label:"Roll the dice",run:a("roll_dice")},i&&e.view.options.typed_dice===!0&&{label:"Type real dice",run:()=>r$(e,t)},Ie(e,"Help with a die",r,h=>i$(e,t,h)),e.directs&&!!o&&{label:"Refuse the trait",run:a("refuse_trait")}],m=[i&&{label:"Change the goal",run:()=>s$(e,t)},i&&{label:"Call it off",hint:"No dice are spent.",run:a("cancel_roll")}];return Bn("This roll",c,m)}function Ta(e,t,n){let{trait:o,spend:s}=Um(e,t);return e.send({type:"change_roll",roll:t,trait:o,spend:s,...n})}function o$(e,t,n){let{traits:o,supply:s}=e.view.characters[n.character],i=([a,{name:c}])=>tt(k(c),a===n.trait,()=>Ta(e,t,{trait:a===n.trait?void 0:a}),n.refused_traits?.includes(a)),r=tt(s===1?"Risk your last die":"Risk a die",n.spend,()=>Ta(e,t,{spend:!n.spend}));return l`
    <div class="buttons" role="group" aria-label="Trait">${Object.entries(o).map(i)}</div>
    ${p(s||n.spend,()=>S(r,$(`${s} in the supply. Fail, and you are hurt.`)))}
  `}function s$(e,t){v({title:"Change the goal",verb:"Change it",draft:`goal ${t}`,original:()=>({goal:e.view.rolls[t]?.goal}),fields:()=>y("goal","Goal"),send:n=>Ta(e,t,{goal:n.text("goal")})})}function i$(e,t,n){v({title:`${e.name(n)} helps`,verb:"Offer a die",draft:`help ${t} ${n}`,fields:()=>l`
      ${y("how","How",{optional:!0,hint:"You need not be there. A memory or an old lesson will do."})}
      ${$("It costs one die from your supply. Helping never hurts you, even with your last.")}
    `,send:o=>e.send({type:"offer_help",roll:t,character:n,how:o.optional("how")})})}function r$(e,t){let n=Zt(e,()=>e.view.rolls[t]);v({title:"Real dice",verb:"Use these",draft:`faces ${t}`,fields:()=>l`
      ${Mo("faces","Faces",n.now?.pool.length??0,10)}
      ${$("A 0 on a die is a 10. Everyone will see that these were typed in.")}
    `,send:o=>n.send({type:"roll_dice",roll:t,faces:Co(o,"faces")})})}function $i(e,t){function n(r,{name:a}){let c=()=>e.send({type:"drop_trait",character:t,trait:r});return G(a,"",e.may(t,"drop_trait")?u(["Drop",z(a)," for a die"],c,"small"):"")}let o=r=>e.send({type:"buy_trait",character:t,trait:ka(r,"new")}),s=()=>V({title:"Buy a trait",draft:`trait ${t}`,send:o},[xa("new","Known in every lock-house"),S(J("Buy it for two dice"))]),i=({supply:r,traits:a})=>l`
    <p>
      <strong>${T(r,"die","dice")} to spend.</strong>
      The next story starts everyone on one die, so there is no point in saving. What has this story changed?
    </p>
    ${C(ie(Object.keys(a),c=>n(c,a[c])))}
    ${e.may(t,"buy_trait")?s():$("A new trait costs two dice.")}
  `;L(`${e.name(t)}\u2019s traits`,()=>p(e.view.characters[t],i))}var a$=6,c$={active:"",disabled:"Silent this session",deleted:"To be replaced"},l$=e=>l`
  <span class="supply">
    <strong>${e?T(e,"die","dice"):"No dice"}</strong>
    ${Array.from({length:Math.min(e,a$)},()=>Xt(10))}
  </span>
`;function Hm(e,t){let{generator:n,supply:o,traits:s,injuries:i}=e.view.characters[t],r=c=>l`<bdi>${c.name}</bdi>
      <small>${[c.kind,k(c.when??"")].filter(Boolean).join(", ")}</small>`,a=([c,{text:m}])=>l`
    <li>
      ${m?k(m):l`<i>Not yet described</i>`}
      ${p(e.isGm&&!m,()=>u("Describe",()=>m$(e,t,c),"small quiet"))}
      ${p(e.isGm&&e.may(t,"heal"),()=>u("Heal",()=>p$(e,t,c),"small quiet"))}
    </li>
  `;return l`
    <div>
      ${sn(e,t,"generator",l`<q class="ideal ${n.state}" dir="auto">${n.text}</q>`)}
      ${p(c$[n.state],X)}
    </div>
    ${sn(e,t,"supply",l$(o))}
    ${Js(e,t,"traits",Object.values(s).map(r))}
    ${p(Object.keys(i).length,()=>l`
        <div class="hurt">
          ${sn(e,t,"injuries",l`<span class="label">Hurt, so no free die</span>`)}
          <ul class="lines">
            ${Object.entries(i).map(a)}
          </ul>
        </div>
      `)}
  `}function Vm(e,t){let{isGm:n}=e,{characters:o,rolls:s}=e.view,i=o[t].status==="active",r=Object.values(s).filter(({state:c,character:m,offers:h})=>c==="open"&&m!==t&&!(t in h)),a={label:"Help with a die",run:()=>Nt(e,Object.keys(s).find(c=>s[c].may_help?.includes(t)))};return[Ce(e,t,"call_roll",{label:"Call a roll",run:()=>di(e,t)}),r.length>0&&Ce(e,t,"offer_help",a,e.acts&&r.some(({may_help:c})=>c?.includes(t))),!n&&Ce(e,t,"claim_generator",{label:"Claim a die",run:()=>gi(e,t)}),n&&Ce(e,t,"activate_generator",{label:"Award a die",hint:"The generator was upheld, at a cost.",run:()=>fi(e,t)}),n&&Ce(e,t,"subvert_generator",{label:"Confirm a betrayal",hint:"The generator was betrayed.",run:()=>Im(e,t)}),Ce(e,t,"replace_generator",{label:"Write a new generator",run:()=>wi(e,t)}),Ce(e,t,"buy_trait",{label:"Trade traits",run:()=>$i(e,t)},mi(e,t)),e.directs&&i&&{label:"Correct the supply",run:()=>d$(e,t)}]}function p$(e,t,n){v({title:`Heal ${e.name(t)}`,verb:"Heal",draft:`healing ${n}`,fields:()=>y("how","How it heals",{optional:!0}),send:o=>e.send({type:"heal",character:t,injury:n,how:o.optional("how")})})}function m$(e,t,n){v({title:`${e.name(t)}\u2019s injury`,verb:"Describe it",draft:`injury ${n}`,fields:()=>y("text","The injury",{hint:"It holds in the story until it is healed."}),send:o=>e.send({type:"describe_injury",character:t,injury:n,text:o.text("text")})})}function d$(e,t){v({title:`Correct ${e.name(t)}\u2019s supply`,verb:"Correct it",fields:()=>l`
      ${pe("change","Dice to add",{hint:"A number below zero takes dice away."})}
      ${y("reason","Reason",{hint:"It goes in the ledger."})}
    `,send:n=>e.send({type:"correct_supply",character:t,change:n.number("change"),reason:n.text("reason")})})}var h$=[{value:"active",label:"As strong as ever"},{value:"disabled",label:"Betrayed: silent until the session ends"},{value:"deleted",label:"Betrayed: to be replaced"}],Km=e=>Array.from({length:3+e.number("more")},(t,n)=>`trait-${n+1}`);function Ym(e){v({title:"A veteran",verb:"Enter the veteran",fields:t=>l`
      ${y("name","Name")} ${ct(e)} ${y("generator","Generator")} ${H("state","It is",h$)}
      ${pe("supply","Dice in the supply",{value:"1",min:0})}
      ${Km(t).map((n,o)=>y(n,`Trait ${o+1}`,{optional:!0}))}
      <input type="hidden" name="more" />
      ${S(u("Add a trait",_(()=>t.set("more",String(t.number("more")+1))),"small"))}
      ${q("injuries","Injuries",{optional:!0,hint:"One on each line."})}
    `,send:t=>e.send({type:"enter_veteran",name:t.text("name"),generator:t.text("generator"),generator_state:t.text("state"),supply:t.number("supply"),traits:Km(t).filter(t.text).map(n=>({name:t.text(n)})),injuries:t.lines("injuries"),seat:t.optional("seat")})})}var zm={sheet:Hm,choices:Vm,create:ba,veteran:Ym,mayCreate:ya,board:e=>l`
    ${ie(Object.keys(e.view.rolls),t=>Wm(e,t))}
    ${ie(Object.keys(e.view.claims),t=>Nm(e,t))}
  `,prompts:e=>[!e.isGm&&ya(e)&&{label:"Create your character",run:()=>ba(e)},Ie(e,"Call a roll",e.whoMay("call_roll"),t=>di(e,t)),e.isGm?Ie(e,"Award a die",e.whoMay("activate_generator"),t=>fi(e,t)):Ie(e,"Claim a die",e.whoMay("claim_generator"),t=>gi(e,t)),Ie(e,"Trade traits",Object.keys(e.view.moves).filter(t=>mi(e,t)),t=>$i(e,t))],answers:{replace_generator:(e,{character:t})=>wi(e,t)},prep:qm,beforeStory:Cm,beforeDice:["call_roll","change_roll","refuse_trait","offer_help","withdraw_help"],afterDice:["narrate_roll"],subjectOf:e=>"roll"in e?e.roll:"claim"in e?e.claim:void 0,settles:["roll_dice"],rescued:Dm,pressure:Em,guide:Mm};var u$=1e3,f$=30,g$=3e5,vi=class{#e;#o="";#n=!1;#t=0;#r=0;#i=new Set([void 0]);constructor(t){this.#e=t,yn(n=>n==="seats"&&this.#c()),addEventListener("pagehide",()=>this.#r&&this.#p())}get#s(){let{id:t,seat:n,api:o}=this.#e;return be(t).find(s=>n?s.seat===n:s.key===o.key)}welcome(t){let n=this.#e,{id:o,seat:s,live:i,api:r}=n;if(this.#c())return;this.#o?Hc().then(_(d=>Object.assign(n,{isOutdated:d}))):t&&U(n.kept("link unseen"),!0);let a=this.#s?.next;this.#n=qt({campaign:o,seat:s,title:i.campaign.name,key:r.key,next:a,...i.seats[s]});let c=new URLSearchParams(location.hash.slice(1)),m=c.has("place")?Object.fromEntries(c):{},h=history.state?.link?null:history.state;history.replaceState(h,"",le({campaign:o,seat:s,...m,...!this.#n&&{key:r.key}})),Wc(r),this.#a()}note(){let{erasures:t,connection:n}=this.#e;n.state==="open"&&(t!==this.#t?this.#p():this.#r||=setTimeout(()=>this.#p(),u$),this.#t=t)}restore(){let t=this.#s,n=t&&K(Jm(t),void 0);return!n||n.release!==cs?!1:(this.#n=!0,this.#e.restore({...n,now:new Date().toISOString()}),this.#a(),!0)}tryAnotherKey(){let t=this.#e;this.#i.add(t.api.key);let n=[t.nextKey,this.#s?.key,this.#s?.next].find(o=>!this.#i.has(o));return n&&t.rekey(n),!!n}giveUp(){let t=this.#s;this.#n=!1,clearTimeout(this.#r),this.#r=0,t&&(U(Jm(t),void 0),this.#e.connection.state==="refused"?qt({...t,refused:!0}):is(({campaign:n,seat:o})=>n===t.campaign&&o===t.seat))}#a(){let{live:t,seat:n}=this.#e,[o,s]=[this.#o,t.seats[n].role];this.#o=s,!(!o||o==="gm"==(s==="gm"))&&(U(this.#e.kept("last"),void 0),this.#l())}#c(){let t=this.#n&&!this.#s;return t&&this.#l(),t}#l(){Gc(),location.reload()}#p(){let{seq:t,seat:n,live:o,timeline:s,base:i}=this.#e;if(clearTimeout(this.#r),this.#r=0,!this.#n||!this.#s)return;let r=s.hasLater?[]:s.entries.slice(-f$),a={type:"welcome",seq:t,seat:n,view:o,entries:r,online:[],title:o.campaign.name,base:i,release:cs},c=this.#e.kept("last");for(;;){if(JSON.stringify(a).length<=g$&&U(c,a))return;if(!a.entries.length)break;a.entries=a.entries.slice(Math.ceil(a.entries.length/4))}U(c,void 0)}},Jm=({campaign:e,seat:t})=>`${e}:${t}:last`;var Qm=e=>new P({code:"no_push",message:e}),Xm="This browser blocks notifications from this address. Allow them in its settings for the site.";function Uo(){return isSecureContext?"PushManager"in window&&navigator.serviceWorker?Notification.permission==="denied"?Xm:"":"This browser cannot notify you. On an iPhone or iPad, add the page to the Home Screen and open it there.":"A browser notifies only for an https address, and this table\u2019s is plain http."}var zn=e=>K(e.kept("push"),null);async function Zm(e){let[{pushManager:t},{key:n}]=await Promise.all([navigator.serviceWorker.ready,e.api.json("GET ./push")]),o={userVisibleOnly:!0,applicationServerKey:n},s=await t.subscribe(o).catch(async i=>{if(i.name!=="InvalidStateError")throw Qm("This browser could not reach its push service.");return await(await t.getSubscription())?.unsubscribe(),t.subscribe(o)});U(e.kept("push"),(await e.api.json("POST ./push",{},s)).device)}async function Aa(e){if(await Notification.requestPermission()!=="granted")throw Qm(Xm);await Zm(e),I()}async function _a(e){let t=zn(e);t&&await e.api.json("DELETE ./push",{device:t}),U(e.kept("push"),""),I()}async function ed(e){zn(e)&&!Uo()&&Notification.permission==="granted"&&await Zm(e).catch(()=>{})}function td(e){let t=M(()=>e.api.json("GET ./push",{device:zn(e)??""}),{},()=>zn(e)),n=({subscribed:o,delivery:s})=>[l`<p>
      ${o?"This device is told":"This device can be told"} of your turn, an @name or a whisper, when you
      are not at the table. It shows who wants you, and never their words.
    </p>`,p(s?.problem,j),S(o?u("Stop notifying this device",()=>_a(e),"small"):u("Notify this device",()=>Aa(e).then(t.refresh),"small primary"))];return()=>Uo()?$(Uo()):t(n)}var nd=!1;function od(e){return nd||ed(e),nd=!0,p(zn(e)===null&&!Uo()&&e.writes,()=>l`
      <div class="banner calm">
        <p>Hear on this device when play waits on you?</p>
        ${u("Notify me",()=>Aa(e),"small")} ${u("Not here",()=>_a(e),"small quiet")}
      </div>
    `)}var w$=3e4,$$,v$={get version(){return Math.floor(Date.now()/w$)}},xt=e=>$$??=M(()=>e.api.json("GET ./discord"),v$),sd=e=>p(xt(e).latest()?.delivery?.problem||xt(e).latest()?.failures,()=>l`
      <div class="banner trouble">
        ${Y("warning")}
        <p>Something is not reaching Discord.</p>
        ${u("See why",()=>e.views.discord(e),"small")}
      </div>
    `);var y$=e=>l`
  <div class="banner calm">
    <p>Your seat has its own link. Keep it, to get back in.</p>
    ${u("Show my link",()=>e.views.ownLink(e),"small")}
  </div>
`,x$=()=>l`
  <div class="banner calm">
    <p>There is a new release of Storyfold. What you have typed is kept.</p>
    ${u("Reload",()=>location.reload(),"small")}
  </div>
`;function k$(e,t){let{seat:n,number:o,granted:s}=e.live.returns[t],i=(a,c)=>u([a,z(`request ${o}`)],()=>e.send({type:"answer_return",request:t,let_back:c}),"small");if(s)return l`<div class="banner calm">
      <p><strong>${e.name(n)}</strong> may come back. Until they do, the old link works.</p>
      ${i("Take it back",!1)}
    </div>`;let r=e.online.includes(n);return l`
    <div class="banner urgent crowded">
      <p>
        Request ${o}: someone asks to come back as
        <strong>${e.name(n)}</strong>${r?", who is here already":""}. Once they are in, the seat’s old
        link stops.
      </p>
      ${i("Let them in",!0)} ${i("No",!1)}
    </div>
  `}var id=e=>[p(e.isOutdated,x$),p(K(e.kept("link unseen"),!1),()=>y$(e))],rd=e=>p(e.isGm,()=>ie(Object.keys(e.live.returns),t=>k$(e,t)));var Oa=({draft:e,command:t})=>e?.title??se(t.type),Ea=e=>e?.words.map(({value:t})=>t.trim()).join(`
`)??"";function ad({outbox:e},{id:t,draft:n}){e.withdraw(t)?(!n?.words.length||ge(n.name).isDrawn&&cd(n))&&e.dismiss(t):oe("That was already on its way, so it cannot be taken back.")}function cd(e){let t=ge(e.name);return t.words.length&&!t.isBusy?!1:(t.save(e),ue(()=>{let n=document.querySelector(`[data-draft="${CSS.escape(e.name)}"] :is(textarea, input)`);n?re(n):oe(`Open ${D(e.title)} again, and your words will be there.`)}),!0)}function ld(e){let t=o=>l`
    <li>
      <div>
        <small>${Oa(o)} · ${o.hasLeft?"sending":"waiting"}…</small
        >${p(Ea(o.draft),F)}
      </div>
      ${p(!o.hasLeft,()=>u("Take it back",()=>ad(e,o),"small quiet"))}
    </li>
  `,{pending:n}=e.outbox;return p(n.length,()=>l`<ul class="rows pending" aria-label="On its way">
        ${te(n,({id:o})=>o,t)}
      </ul>`)}function pd(e){let[t]=e.outbox.pending;return p(t?.doubt,n=>l`
      <div class="banner urgent doubt" role="alert">
        <div>
          <strong>Still send ${D(Oa(t))}?</strong> ${n}
          ${p(Ea(t.draft),o=>F(o,"excerpt"))}
        </div>
        ${S(u("Send it",()=>e.outbox.confirm(t.id),"small"),u("Take it back",()=>ad(e,t),"small"))}
      </div>
    `)}function b$({outbox:e},t){let{id:n,draft:o,refusal:s}=t,i=Ea(o),r=()=>o&&cd(o)?e.dismiss(n):oe("First send or clear what you have typed there since.");return l`
    <div class="unsent">
      <p role="alert"><strong>Not sent: ${Oa(t)}.</strong> ${s?.message}</p>
      ${p(i,()=>F(i,"excerpt"))}
      ${S(p(i,()=>[u("Edit",r,"small"),u("Copy",()=>Me(i),"small quiet")]),u(i?"Discard":"Dismiss",()=>e.dismiss(n),"small quiet"))}
    </div>
  `}function S$({timeline:e},t){let[n,o]=[t.number("dice"),t.text("subject")];return e.entries.some(({action:i,subject:r,kind:a,undone:c})=>c?i===n:r===o&&a.startsWith("narrate"))?0:n}function T$(e,t){let{name:n,title:o,words:s}=t,i=_(()=>t.discard()),r=s.some(({name:m})=>m==="text"),a=r&&S$(e,t);function c(m){let h=t.text("text"),d=a&&!m.has("apart")?{type:"add_narration",action:a,text:h,version:0}:{type:"narrate",text:h},g=[...e.game.rescued?.(e,t)??[],...h?[d]:[]];return Promise.all(g.map(f=>e.send(f)))}return V({title:o,draft:n,rescue:!0,isPartial:!0,repeats:!0,look:"unsent",send:c},[l`<p><strong>${o}.</strong> Its card is no longer showing, and your words are kept.</p>`,s.map(({name:m,label:h})=>q(m,h,{optional:!0})),S(J(a?"Add to the roll":r?"Send as narration":"Send it","small"),p(a,()=>l`<button class="button small quiet" name="apart">Send as narration</button>`),u("Discard",i,"small quiet"))])}function md(e){let t=On().filter(({rescue:n})=>n);return l`
    <div class="unsent-list">
      ${te(e.outbox.returned,({id:n})=>n,n=>b$(e,n))}
      ${ie(t.map(({name:n})=>n),n=>T$(e,ge(n)))}
    </div>
  `}var Ma="pausing",dd=e=>u("Lines and veils",()=>e.views.lines(e),"small quiet");function A$(e){v({title:"Pause the table?",verb:"Pause",draft:!1,look:Ma,fields:()=>l`<p>The story stops until a GM resumes it. You need no reason. Nobody, not even the GM, is told who asked.</p>
        <div class="buttons flush">${dd(e)}</div>`,send:()=>{e.send({type:"pause"})}})}var yi=e=>p(!e.live.paused&&!e.pauses.pending.length,()=>u(l`${Y("pause")} Pause`,()=>A$(e),"small pause"));function hd(e){let[t]=e.pauses.pending,n=()=>l`
    <p><strong>Someone has paused the table.</strong> Take the time you need. Chat still works.</p>
    ${dd(e)} ${p(e.isGm,()=>u("Resume",()=>e.send({type:"resume"}),"small"))}
  `,o=()=>l`
    <p><strong>Pausing the table…</strong> The others have not been told yet.</p>
    ${p(!t.hasLeft,()=>u("Take it back",()=>e.pauses.withdraw(t.id),"small"))}
  `;(e.live.paused||t)&&(e.hasLostPause=!1);let s=_(()=>Object.assign(e,{hasLostPause:!1}));return e.hasLostPause?l`<div class="banner trouble crowded">
      <p><strong>Your pause did not reach the table.</strong></p>
      ${u("Pause now",()=>{e.send({type:"pause"})},"small")}
      ${u("Never mind",s,"small quiet")}
    </div>`:p(e.live.paused||t,()=>l`<div class="banner calm crowded">${Y("pause")} ${e.live.paused?n():o()}</div>`)}function xi(e,t){me()==="table"&&!e.perspective&&history.pushState(history.state,""),ve("story"),history.replaceState({...history.state,isLooking:!0},""),ud(e,t)}function Jn(e,t=!0){e.perspective&&(history.replaceState({...history.state,isLooking:!1},""),ud(e),t&&ve("story"))}function ud(e,t){Object.assign(e,{perspective:t,excerpt:void 0}),Pe(),I()}function Ca(e,t){let n=e.game.answers[t.command];return n?n(e,t):Nt(e,t.subject)}function _$(e,t){let{text:n,decline:o}=t,s=()=>e.send(o),i=p(o,()=>u(["No, thanks",z(n)],s,"small"));return{text:n,run:()=>Ca(e,t),other:i}}function O$(e){let[t,...n]=e.perspective?[]:e.inbox.calls;if(!t)return[];async function o(){await e.views.moment(e,t.action),e.inbox.dismiss(t.action),I()}return[{text:n.length?`${t.text} (1 of ${n.length+1})`:t.text,run:o}]}var Qn=e=>[...e.waits.map(t=>_$(e,t)),...e.hasTurn?[{text:"It is your turn.",run:Hn}]:[],...O$(e)];function fd(e){let t=Qn(e).map(({text:n,run:o,other:s})=>[u(n,o,"small"),s]);return p(t.length,()=>l`
      <div class="banner urgent">
        <strong class="label">Waiting on you</strong>
        <div class="waits">${t}</div>
      </div>
    `)}function ki(e){let{inbox:t,timeline:n,live:o}=e,{length:s}=t.read?t.unread:[],i=n.hasEarlier&&n.entries[0]?.action>t.read,r=s?`(${s}${i?"+":""}) `:"",a=`${Qn(e).length?"\u25CF Waiting on you \xB7 ":""}${r}${o.campaign.name} \xB7 Storyfold`;a!==document.title&&(document.title=a)}function E$(e){let{connection:t,outbox:n,pauses:o,isRestored:s}=e,{length:i}=n.pending,r=i?` ${T(i,"move")} will be sent when it is back.`:"",a=s?"The server is away, so this is the table as you last saw it.":"The connection is lost.",c=t.state==="lost"&&`${a} Trying again; what you type is kept.${r}`;return p(c||o.delay||n.delay,m=>l`<div class="banner trouble">
        ${Y("warning")}
        <p>${m}</p>
        ${p(t.isLongLost,()=>u("Moved?",()=>e.views.followTable(e),"small"))}
      </div>`)}var Ra=e=>l`
  ${pd(e)}
  <div role="status">${hd(e)} ${E$(e)}</div>
`;function M$(e){let t=e.perspective?.seat?`the table as ${e.name(e.me)} does`:"the past";return l`
    <div class="banner calm">
      <p>You are seeing <strong>${t}</strong>. Nothing can be changed from here.</p>
      ${u("Back to the table",()=>Jn(e),"small")}
    </div>
  `}var C$=e=>e.live.options.play_by_post||K(e.kept("push"),""),bi=!1,R$=_(()=>{bi=!bi}),gd=e=>l`
  <section class="banners ${bi?"all":""}" aria-label="Notices">
    <div>
      ${p(e.perspective,()=>M$(e))} ${Ra(e)} ${rd(e)}
      ${fd(e)} ${p(e.isGm,()=>sd(e))} ${id(e)}
      ${p(C$(e),()=>od(e))}
    </div>
    ${E("down",bi?"Fewer notices":"More notices",R$)}
  </section>
`;var P$=200,wd=0;function I$(e){let{story:t,session:n}=e,o=t.open?k(t.title??`Story ${t.number}`):"Between stories";return`${n?Fe(e,n.number):"No session open"} \xB7 ${o}`}function $d(e){let t=e.target instanceof Element&&e.target.matches("input, textarea, select");!(e.ctrlKey||e.metaKey?e.key.toLowerCase()==="k":e.key==="/"&&!t)||document.querySelector("dialog[open]")||(e.preventDefault(),re(document.querySelector(".top [type=search]")))}function N$(e){function t(n,o){clearTimeout(wd),wd=setTimeout(()=>n.value.trim()&&e.views.search(e,n.value.trim(),o>0),o)}return l`
    <search class="search">
      ${Y("search")}
      <input
        type="search"
        dir="auto"
        aria-label="Words to find"
        aria-keyshortcuts="/ Control+K"
        placeholder="Search or ask"
        @focus=${({target:n})=>n.select()}
        @input=${({target:n})=>t(n,P$)}
        @keydown=${({key:n,target:o})=>n==="Enter"&&t(o,0)}
      />
    </search>
  `}var vd=e=>l`
  <header class="top">
    <img src="web/icon.svg" alt="" width="30" height="30" />
    <div class="titles">
      <h1 dir="auto">${e.view.campaign.name}</h1>
      <p>
        ${p(Ut(be()),()=>l`<strong>${e.name(e.seat)}</strong> · `)}${I$(e.view)}
      </p>
    </div>
    <nav aria-label="Places">
      ${Io("Table",{},()=>de({}))} ${Io("World",{place:"world"},e.views.world)}
      ${Io("Story",{place:"story"},()=>e.views.story(e))}
      ${p(e.isGm,()=>Io("Prep",{place:"prep"},()=>e.views.prep(e)))}
    </nav>
    ${N$(e)} ${yi(e)} ${E("menu","Menu",()=>e.views.menu(e))}
  </header>
`;function Si(e){let t={frame_scene:{label:"Frame a scene",opens:!0,run:()=>e.views.frameScene(e)},end_scene:{label:"End scene",run:()=>e.send({type:"end_scene"})},start_session:{label:"Start session",run:()=>e.views.begin(e,"start_session","Start a session")},end_session:{label:"End session",run:()=>e.views.endSession(e)},begin_story:{label:"Begin story",opens:!0,run:()=>e.views.begin(e,"begin_story","Begin the next story",()=>e.game.beforeStory?.(e))},end_story:{label:"End story",run:()=>e.views.endStory(e)}},{scene:n,session:o,story:s,boundaries:i}=e.view,r=[o?"start_session":"end_session",s.open?"begin_story":"end_story"],a=n?"end_scene":s.open?"frame_scene":"begin_story";return Object.keys(t).filter(m=>e.isGm&&!r.includes(m)).map(m=>e.acts&&i.includes(m)?{...t[m],leads:m===a}:{...t[m],barred:m})}var Pa=class e{static#e=0;#o=`suggestions-${++e.#e}`;#n;#t="";#r=!1;#i=0;#s=[];#a;#c;constructor(t,n){this.#a=t,this.#c=n;for(let o of["keyup","click","focus","blur"])t.addEventListener(o,()=>this.#l()&&I());t.addEventListener("keydown",o=>this.#d(o),{capture:!0})}#l(){let{value:t,selectionStart:n,selectionEnd:o}=this.#a,i=document.activeElement===this.#a&&n===o?t.slice(0,n):"",r=this.#c.find(({opening:c})=>c.test(i)),a=(r&&i.match(r.opening)?.[1])??"";return r===this.#n&&a===this.#t?!1:(r!==this.#n&&([this.#s,this.#r]=[[],!1]),[this.#n,this.#t,this.#i]=[r,a,0],!0)}get#p(){return this.#n&&!this.#r?this.#n.offers(this.#t):[]}#d(t){let n=this.#p;if(n?.length===0||t.isComposing||t.shiftKey||t.ctrlKey||t.metaKey)return;let{length:o}=this.#s;if(t.key==="Escape")this.#r=!0;else if(t.key==="ArrowDown"&&o)this.#i=(this.#i+1)%o;else if(t.key==="ArrowUp"&&o)this.#i=(this.#i+o-1)%o;else{if(t.key!=="Enter"&&(t.key!=="Tab"||!o))return;n&&this.#m(n[this.#i]??n[0])}t.preventDefault(),t.stopImmediatePropagation(),I()}#m({text:t}){if(!this.#n)return;let{value:n,selectionStart:o}=this.#a,{replaced:s,ending:i}=this.#n.closing(n.slice(o));this.#a.setRangeText(t+i,o-this.#t.length,o+s,"end"),this.#r=!0,this.#a.dispatchEvent(new Event("input",{bubbles:!0}))}view(){this.#l(),this.#s=this.#p??this.#s;let t=this.#s,n=`${this.#o}-${this.#i}`;ue(()=>{let i={"aria-autocomplete":"list","aria-controls":this.#o,"aria-activedescendant":n};for(let[r,a]of Object.entries(i))t.length?this.#a.setAttribute(r,a):this.#a.removeAttribute(r);document.getElementById(this.#o)?.scrollIntoView({block:"nearest"})});let o=(i,r)=>l`
      <li
        id="${this.#o}-${r}"
        role="option"
        aria-selected=${r===this.#i}
        @click=${()=>this.#m(i)}
      >
        ${i.line}
      </li>
    `,s=this.#n?.label;return p(t.length,()=>l`
        <ul id=${this.#o} class="suggestions" role="listbox" aria-label=${s} @mousedown=${Cn}>
          ${t.map(o)}
        </ul>
      `)}},yd=new WeakMap;function Lt(e,t){if(!e)return"";let n=yd.get(e)??new Pa(e,t());return yd.set(e,n),n.view()}var L$=200;function j$({table:e,isResolved:t,isMine:n,action:o,leadsTo:s},i,r){let a=`${o}:${i.link}`,m=t?i.page?{id:i.page}:null:i.target?Dn(e,i.target):o&&Rp(e,a);if(s&&!(m&&s(m.id)))return r;if(m)return Ne(e,m.id,r,i.link===void 0?"quiet":"",i.section);let h=i.target??Pp(a);if(m===void 0||!h||e.perspective||!(e.isGm||n))return r;let d=Lo(()=>e.views.newPage(e,{title:h.split("/").at(-1)})),g=le({campaign:e.id,seat:e.seat});return l`<a class="to-nothing" href=${g} title="Make this page" @click=${d}>${r}</a>`}function B$(e,t,n){let o=xd(e,t);return e.leadsTo?.(t.page??"")===!1?l`<p class="words" dir="auto">${o}</p>`:l`<div class="embed">
    <p class="embed-source" dir="auto">${Y("source")} ${o}</p>
    ${n}
  </div>`}function G$(e,{kind:t,title:n,folded:o},s){let[i]=n;if(t==="embed"&&n.length===1&&typeof i=="object"&&i.type==="page")return B$(e,i,s);let r=n.length?ln(e,n):se(t);return o===void 0?l`<div class="callout" data-kind=${t}><strong dir="auto">${r}</strong>${s}</div>`:l`
    <details class="callout" data-kind=${t} ?open=${!o||e.isUnfolded}>
      <summary dir="auto">${r}</summary>
      ${s}
    </details>
  `}function D$(e,t){let n=({align:s,children:i},r)=>r&&i.length?l`<th dir="auto" class=${s??W}>${ln(e,i)}</th>`:l`<td dir="auto" class=${s??W}>${ln(e,i)}</td>`,o=(s,i)=>l`
    <tr>
      ${s.children.map(r=>n(r,i===0))}
    </tr>
  `;return l`
    <div class="scrolls" tabindex="0">
      <table>
        ${t.map(o)}
      </table>
    </div>
  `}var q$=e=>l`<span class="task" role="img" aria-label=${e?"Done":"To do"}>${e?"\u2611":"\u2610"}</span>`;function xd(e,t){if(t.type==="table")return D$(e,t.children);let n=t.type==="link"||t.type==="page"?{...e,isInLink:!0}:e,o="children"in t?ln(n,t.children):W;switch(t.type){case"paragraph":return l`<p class="words" dir="auto" data-block=${t.block??W}>${o}</p>`;case"heading":return l`<p class="words" dir="auto" role="heading" data-level=${t.level} aria-level=${Math.min(t.level+2,6)}>${o}</p>`;case"quote":return l`<blockquote dir="auto">${o}</blockquote>`;case"callout":return G$(e,t,e.leadsTo&&t.as_shown?ln(e,t.as_shown):o);case"list":return t.start===void 0?l`<ul>${o}</ul>`:l`<ol start=${t.start}>${o}</ol>`;case"item":return l`<li>${p(t.checked!==void 0,()=>q$(!!t.checked))}${o}</li>`;case"code_block":return l`<pre><code>${t.text}</code></pre>`;case"rule":return l`<hr />`;case"emphasis":return l`<em>${o}</em>`;case"strong":return l`<strong>${o}</strong>`;case"strike":return l`<s>${o}</s>`;case"highlight":return l`<mark>${o}</mark>`;case"code":return l`<code>${t.text}</code>`;case"link":return l`<a href=${t.url} title=${t.url} target="_blank" rel="noopener noreferrer">${o}</a>`;case"page":return j$(e,t,o);case"image":return Ys(e.table,t.id,t.alt,(t.width??1/0)<=L$?"small":"");case"row":case"cell":return o}}function ln(e,t){let n=e.isInLink?void 0:e.action;return t.map(o=>typeof o=="string"?mt(e.table,n,o):xd(e,o))}var We=(e,t,n)=>l`<div class="markup">${ln({table:e,...n},t)}</div>`,Ia=(e,t,n)=>ln({table:e,...n},t);function Xn(e,t){let n=t.flatMap(o=>typeof o=="object"&&o.type==="paragraph"?[...o.children," "]:[o]);return l`<bdi>${Ia(e,n,{isResolved:!0})}</bdi>`}var U$=250;function Wo(e,t){let[n,o,s]=["","",0],i,a=M(async()=>({text:o,...await e.api.json("POST ./markup",{},{text:o,line:t})}),{get version(){return`${e.pageChanges} ${o}`}});return c=>{c!==n&&(n=c,clearTimeout(s),!c||!o?[o,i]=[c,void 0]:s=setTimeout(()=>{o=c,I()},U$));let m=o?a.latest():void 0;return m?.text===o&&(i=m),i}}function Na(e,{tree:t,secret_tree:n}){let o={isResolved:!0,isMine:!0,isUnfolded:!0};return l`
    <div class="preview" role="group" aria-label="Preview" tabindex="0">
      ${We(e,t,o)}
      ${p(n.length,()=>l`<div class="hidden-words">${ye()} ${We(e,n,o)}</div>`)}
    </div>
  `}var kd;function bd(e,t){return kd??=Wo(e,!0),p(kd(t),n=>[Na(e,n),lt(n.hidden_titles)])}var st={character:{one:"Character",many:"Characters",outline:"M12 3l7 3v6c0 4-3 7-7 9-4-2-7-5-7-9V6zM12 13a2.5 2.5 0 1 0-.01 0"},npc:{one:"NPC",many:"NPCs",outline:"M12 12a4 4 0 1 0-.01 0M5 20a7 6 0 0 1 14 0"},place:{one:"Place",many:"Places",outline:"M12 21l-5.5-8a6.5 6.5 0 1 1 11 0zM12 12a2.5 2.5 0 1 0-.01 0"},faction:{one:"Faction",many:"Factions",outline:"M6 21V4h13l-3 4.5 3 4.5H6"},thing:{one:"Thing",many:"Things",outline:"M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9"},handout:{one:"Handout",many:"Handouts",outline:"M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14"},scene:{one:"Scene",many:"Scenes",outline:"M4 20V4h16v16M12 4c0 5-3 9-8 10M12 4c0 5 3 9 8 10M3 20h18"},note:{one:"Note",many:"Notes",outline:"M6 3h9l4 4v14H6zM9.5 11h6M9.5 15h6"}},Ti=e=>Object.entries(st).filter(([t])=>t!=="character").map(([t,{one:n}])=>({value:t,label:n,checked:t===e}));var Ai=(e="Hidden")=>X(l`${Y("lock")} ${e}`,"secret"),W$=(e,{kind:t,image:n})=>l`<span class="thumbnail"
    >${n?Ve(e,n,"",{small:!0}):Sr(st[t].outline)}</span
  >`,pn=(e,t,n=t.title,o=void 0)=>l`
  <span class="page-line">
    ${W$(e,t)}
    <span><bdi>${n}</bdi> <small>${st[t.kind].one}${p(o,()=>l` · ${o}`)}</small></span>
    ${p(t.hidden,()=>Ai(e.isGm?"Hidden":"Private"))}
  </span>
`,jt=(e,t,n=o=>pn(e,o))=>he(t.map(o=>({label:n(o),run:()=>e.views.page(e,o.id)})));var F$=5;function H$(e,t,n){let o=n.map(r=>({text:r.link,line:pn(e,r,r.name,r.name!==r.title&&l`<bdi>${r.title}</bdi>`)})),s=t&&!n.some(({name:r})=>r.toLowerCase()===t.toLowerCase()),i=l`<span><bdi>${t}</bdi> <small>A page to make later</small></span>`;return s?[...o,{text:t,line:i}]:o}function Zn(e){let t="",o=M(()=>e.read("GET ./titles",{q:t,limit:F$}),e.pageListing,()=>t);return{label:"Pages to link to",opening:/\[\[([^[\]|#\n]{0,80})$/,offers(s){t=s.trim();let i=o.latest()?.pages;return i&&H$(e,t,i)},closing(s){let i=s.match(/^[^[\]|#\n]*(\]\]|(?=[|#][^[\n]*\]\]))/);return{replaced:i?.[0].length??0,ending:i&&!i[1]?"":"]]"}}}}var Sd=(e,t)=>t.split(/\[\[([^[\]\n]+)\]\]/).map((n,o)=>{if(o%2===0)return n;let[s,i=s]=n.split("|"),r=Dn(e,s.split("#")[0].trim()||s);return r?Ne(e,r.id,i):i});function dt(e,t,n=!0){let o=`[data-draft="${CSS.escape(t.name)}"] [name=text]`;function s(){let i=Wo(e,!0);return()=>lt(i(t.held("text").includes("[[")?t.held("text"):"")?.hidden_titles)}return[Lt(document.querySelector(o),()=>[Zn(e)]),p(n,()=>Us(t,"links",s))]}var mn=e=>JSON.parse(e.optional("basis")??"null"),La=(e,t)=>({drew_on:[...new Set([...e?.drew_on??[],...t.drew_on])],seen:Math.min(e?.seen??t.seen,t.seen),model:!!(e?.model||t.model)});function Td(e){let t=e.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu)??[];return t.slice(4).map((n,o)=>t.slice(o,o+5).join(" "))}function Ad(e,{changes:t,weightiest:n,ending:o}){let s=new Set(Td(e));return[...t,...n,...o].some(i=>Td(i.text).some(r=>s.has(r)))}var eo,ja,it=(e,t="own")=>`summary ${e} ${t}`;function V$(e,{action:t,title:n}){let o=_(()=>{eo=void 0,U(e.kept("skipped"),t)}),s=`What happened in ${D(n)}?`;function i(a){let c=mn(ge(it(t)));return e.send({type:"summarise_scene",scene:t,text:a.text("text"),basis:c,version:a.version})}function r(){if(e.live.ended_scene?.action===t)return{version:0,text:""};ja?.scene!==t&&(ja={scene:t,wrapUp:M(()=>e.read("GET ./wrap-up",{scene:t}),e)});let[a]=ja.wrapUp.latest()?.scenes??[];return a&&{version:a.version,text:a.summary?.text??""}}return V({title:s,draft:it(t),look:"what-happened",original:r,send:i},a=>l`${y("text",s,{example:"One line for the recap"})} ${J("Save","small")}
      ${E("list","What was said",()=>e.views.sceneSummary(e,t))}
      ${E("close","Not now",o)} ${dt(e,a)}`)}function _d(e){let{ended_scene:t,scene:n}=e.live;(!eo||!ge(it(eo.action)).words.length)&&(eo=(e.isGm||!n)&&t?.action!==K(e.kept("skipped"),0)?t:void 0);let o=eo&&e.acts&&!e.perspective?[eo]:[];return te(o,({action:s})=>s,s=>V$(e,s))}var dn=De(class extends Ee{#e;render(e,t){}update({element:e},[t,n]){this.#e||queueMicrotask(()=>this.#o(e.closest(n??"*"))),this.#e=t}#o(e){let t=(n,o)=>{o?.files.length&&(n.preventDefault(),n.stopPropagation(),this.#e?.(o.files[0]))};e.ondragover=({dataTransfer:n})=>!n?.types.includes("Files"),e.ondrop=n=>t(n,n.dataTransfer),e.onpaste=n=>n.clipboardData?.types.includes("text/rtf")||t(n,n.clipboardData)}});var K$=6;function Y$(e,t){let n=Wr(e.view).filter(({seat:o})=>o?o!==e.me:!e.isGm);return n.some(({name:o})=>[o,o.split(/\s/)[0]].map(Ye).includes(Ye(t)))?[]:n.filter(({name:o})=>Ye(o).startsWith(Ye(t))).slice(0,K$).map(({name:o,seat:s})=>{let i=e.view.seats[s]?.name??o,r=p(i!==o,()=>l`<small>played by <bdi>${i}</bdi></small>`);return{text:o,line:l`<bdi>${o}</bdi> ${r}`}})}var Od=e=>({label:"People to call on",opening:/(?<![a-z0-9./@])@([^\s@]{0,40})$/i,offers:t=>Y$(e,t),closing:t=>({replaced:0,ending:/^\s/.test(t)?"":" "})});function Ed(e,t,n){let o=n&&!(n in e.view.present)&&!e.timeline.entries.some(({speaker:s})=>s===n);return l`
    <div class="box-aids">
      ${p(o,()=>qn(qe(e,n??"")))} ${bd(e,t)}
      ${Lt(document.querySelector(".box textarea"),()=>[Zn(e),Od(e)])}
    </div>
  `}var _i=!1,Md=e=>_i&&!!e,z$=_(()=>{_i=!_i}),Cd=()=>l`
  <div class="post-tools" @mousedown=${Cn}>
    ${tt("Preview",_i,z$)}
    <small>Enter begins a new line, and Ctrl+Enter sends.</small>
  </div>
`;var[Ho,Fo,kt]=["chat","narrator","whisper"],Ba={[Fo]:"Narrate",[Ho]:"Chat",[kt]:"Whisper"},J$={[Ho]:"Out of character\u2026",[kt]:"In private\u2026"},Q$=/[*_`[\\|]|~~|==|&#?\w+;|^\s*([#>+-]|\d+[.)]\s)/m,Ga=(e,t)=>!(t in Ba)&&!(t in e.view.characters);function Rd(e,t){let n=Ga(e,t)&&(e.view.present[t]?.name??qe(e,t)?.title);return Ba[t]??`As ${n?k(n):e.name(t)}`}function X$(e,t){let{characters:n,present:o}=e.view,s=a=>a in o||qe(e,a)!==null,i=[...Object.keys(o),t].filter(a=>e.isGm&&Ga(e,a)&&s(a)),r=Object.keys(n).filter(a=>n[a].status==="active"&&e.plays(a));return[...e.acts?[Fo,...r,...i]:[],Ho,kt]}function Z$(e,t){let n=e.isComposing||e.keyCode===229,o=e.shiftKey||t||matchMedia("(pointer: coarse)").matches;e.key!=="Enter"||n||o&&!e.ctrlKey&&!e.metaKey||(e.preventDefault(),e.target.form?.requestSubmit())}function Pd(e,t){let[n,o,s]=[t.text("text"),t.optional("voice")??Fo,"markdown"],i=wp(e,n,o in Ba?void 0:o);return i?.type==="throw_dice"&&o===kt&&!i.secret&&(i.to=t.all("to")),i||(o===kt?{type:"whisper",text:n,format:s,to:t.all("to")}:o===Ho?{type:"chat",text:n,format:s}:{type:"narrate",text:n,format:s,character:o===Fo?void 0:o})}function ev(e,t){try{return Pd(e,t)}catch(n){if(!(n instanceof P))throw n;return}}function tv(e,t,n,o){let s=o||Q$.test(t)?t:"",i=Ga(e,n)?n:void 0;return Ed(e,s,i)}function nv(e){let t=Object.keys(e.view.seats).filter(o=>o!==e.me),n=t.map(o=>({value:o,label:e.name(o)}));return p(t.length,()=>$e("to","To",n))}function ov(e,t){let n=ae(t.map(o=>e.name(o)))||"the GM";return l`<p class="readers" role="status">
    ${Y("lock")} <span><strong>A whisper to ${n}.</strong> GMs can read every whisper.</span>
  </p>`}function Id(e){let t=ge("box"),n=!t.text("text")&&t.text("voice")===Ho&&t.optional("before");(e.acts||!n)&&delete t.values.before,e.acts&&n&&t.set("voice",n);let o=t.optional("voice")??Fo,s=X$(e,o),i=t.text("text")||s.includes(o)?o:s[0];i!==o&&!e.perspective&&(t.values.before=e.view.paused?[o]:[],t.set("voice",i));let r=ev(e,t),a=r&&"text"in r?r.text??"":"",c=r?.type==="whisper"||r?.type==="throw_dice"&&r.to?r:void 0,m=r?.type==="narrate"&&!!e.view.options.play_by_post,h={chatting:r?.type==="chat",whispering:c,post:m,previewing:m&&Md(a)};function d(x){if(!x.text("text"))return;let b=Pd(e,x);return Fn(e),e.send(b)}let g=x=>l`<option value=${x}>${Rd(e,x)}</option>`,f=x=>e.views.insertPicture(e,".box textarea",x),w=V({title:Rd(e,c?kt:i),draft:t.name,repeats:!0,look:["box",...Object.entries(h).flatMap(([x,b])=>b?x:[])].join(" "),send:d},l`
      ${p(i===kt,()=>nv(e))} ${p(c,({to:x})=>ov(e,x??[]))}
      <textarea
        name="text"
        rows="1"
        dir="auto"
        aria-label="Your words"
        @keydown=${x=>Z$(x,m)}
        ${dn(f,".story")}
        placeholder=${J$[i]??"What happens next?"}
      ></textarea>
      ${p(m,Cd)}
      ${p(e.view.sessions,()=>E("picture","Add a picture",()=>f(void 0)))}
      <select name="voice" aria-label="Speak as">
        ${ie([...new Set([...s,t.optional("voice")??i])],g)}
      </select>
      <button class="icon-button send" aria-label="Send">${Y("send")}</button>
    `);return[tv(e,a,i,!!h.previewing),w]}var Nd=0;function Ld(e,t){if(t.action===Nd)return;let n=_(()=>{Nd=t.action});return l`
    <div class="idle">
      <p>
        <strong>${Fe(e.view,e.view.sessions)} is still open</strong>, and the story has not moved for
        over six hours.
      </p>
      <div class="buttons">
        ${e.view.boundaries.includes("end_session")?u("End that session",()=>e.views.endSession(e),"small primary"):$("To end it, first settle what is unfinished above.")}
        ${u("Keep it open",n,"small")}
      </div>
    </div>
  `}var sv=360*60*1e3;function iv(e){let{entries:t}=e.timeline,n=t.findLast(({story:s})=>s)??t[0];return n&&e.now-Date.parse(n.at)>sv&&!e.view.options.play_by_post&&e.directs&&e.view.session?Ld(e,n):void 0}function rv(e){let t=e.view.scene?[]:Si(e).filter(({opens:m,barred:h})=>m&&!h),o=(e.hasTurn||e.acts&&!!e.view.options.play_by_post)&&{label:"Pass the turn",run:()=>e.views.passTurn(e)},s=[...t,...ze([...e.game.prompts(e),o])],i=Object.keys(e.view.turns).flatMap(m=>m===e.me?[]:e.name(m)),r=p(i.length,()=>$(`Waiting on ${ae(i)}`)),a=m=>m||e.waits.length||s[0]===o?"small":"small primary",c=s.map(({label:m,run:h},d)=>u(m,h,a(d)));return e.acts&&e.view.sessions&&c.push(u(l`${Y("die")} Throw dice`,()=>e.views.tray(e),"small quiet")),[r,p(c.length,()=>l`<div class="prompts">${c}</div>`)]}function jd(e){return e.perspective?.controls?l`<div class="composer"><div class="column">${e.perspective.controls()}</div></div>`:l`
    <div class="composer" tabindex="-1">
      <div class="column">
        ${p(!e.perspective,()=>md(e))} ${_d(e)}
        ${iv(e)??rv(e)}
        ${e.role==="spectator"?$("You are watching. You can read everything, and pause the table."):Id(e)}
      </div>
    </div>
  `}var Bd;function Oi(e){Bd??=M(()=>e.api.json("GET ./at-hand"),e.pageListing);let t=e.isGm&&Bd.latest()?.pages||[];return p(t.length,()=>O("At hand",jt(e,t)))}var ht=(e,t,n)=>t&&qe(e,t)?Ne(e,t,n):n,Da=(e,{action:t})=>(n,o)=>o==="words"?mt(e,t,n):n,av=(e,{page:t,by:n},{title:o,kind:s,image:i,alt:r,excerpt:a})=>l`
  <div class="page-card">
    ${p(i,c=>Ve(e,c,r,{small:!0}))}
    <div>
      <p class="label">${st[s].one}${p(n,()=>l` · from <bdi>${n}</bdi>`)}</p>
      <h3 dir="auto">${ht(e,t,o)}</h3>
      ${p(a,F)}
    </div>
  </div>
`;function Gd(e,t){if(t.card)return av(e,t,t.card);let{text:n,parts:o=[],speaker:s,page:i,seat:r}=t,a=Array.from(n),c=o.at(-1),m=s&&!(s in e.view.characters)?s:void 0;if(!c?.tree){let B=o.find(({start:ne,end:ut})=>a.slice(ne,ut).join("")!==t.by),we=B&&a.slice(B.start,B.end).join(""),ke=m??i;return l`<p class="words" dir="ltr">${xe(t,(ne,ut)=>ke&&ne===we?ht(e,ke,ne):Da(e,t)(ne,ut))}</p>`}let h={isMine:r===e.me,action:t.action};if(c.start===0)return We(e,c.tree,h);let d=o.slice(0,-1),g=m?d[0]:d.at(-1),f=g&&a.slice(g.start,g.end).join(""),w=xe({text:a.slice(0,c.start).join(""),parts:d},B=>B===f?ht(e,m??i,B):B),[x,...b]=c.tree,N=typeof x=="object"&&x.type==="paragraph"?x.children:void 0,A=N?b:c.tree,R=l`<bdi>${Ia(e,N??[],h)}</bdi>`;return l`
    <p class="words" dir="ltr">${w}${R}${a.slice(c.end).join("")}</p>
    ${p(A.length,()=>We(e,A,h))}
  `}var to,qa=e=>e.isGm&&e.writes,Ua=()=>[...to??[]],hn=_(e=>{to=e&&new Set(e)}),Ei=(e,t)=>p(qa(e),()=>u(to?"Select all":"Select",async()=>{let n=to?await t():[];hn([...Ua(),...n])},"small quiet"));function Mi(e,t,n=o=>pn(e,o)){let o=to;if(!o||!qa(e))return jt(e,t,n);let s=r=>_(()=>o.delete(r)||o.add(r)),i=r=>l`
    <li>
      <label class="tick">
        <input type="checkbox" .checked=${yr(o.has(r.id))} @change=${s(r.id)} /> ${n(r)}
      </label>
    </li>
  `;return C(t.map(i),"selectable")}var Ci=e=>p(qa(e)?to:void 0,({size:t})=>l`
      <div class="selection" role="group" aria-label="Selection" tabindex="-1">
        <p role="status">${T(t,"page")} selected</p>
        ${p(t,()=>u("Change them",()=>e.views.changePages(e),"small primary"))}
        ${E("close","Stop selecting",()=>hn(void 0))}
      </div>
    `);var cv=50,Dd=matchMedia("(width < 52rem)"),Te=[],Wa=null,Fa,qd=()=>document.querySelector(".panel-body");function Ha(e=!1){ta(dv),Fa?.destroy();let{CloseWatcher:t}=Object(window);Fa=Dd.matches&&t?Object.assign(new t,{onclose:lv}):void 0,ue(()=>{let n=qd();n?.scrollTo({top:Te.at(-1)?.scrolled??0}),e||re(n)})}function Va(){let e=Te.at(-1);e&&(e.scrolled=qd()?.scrollTop)}function Qe(e,t={}){return me()!=="table"?de({place:"world",...e.address},e,t):(t.replace&&(Te=Te.slice(0,-1)),Pe(),Va(),document.activeElement?.closest(".panel")||(Wa=document.activeElement),Te.at(-1)?.key!==e.key&&(Te=[...Te.slice(1-cv),e]),Ha(t.keepFocus))}var Ud=e=>Te.at(-1)?.key.startsWith(e)??!1;function Wd(){Te=Te.slice(0,-1),Te.length?Ha():Ri()}var lv=()=>me()==="table"&&No()==="panel"&&Wd();function no(e,t){Te=Te.filter(({key:n})=>!e(n)),me()!=="table"?(Te.length||Dp(),t()):Te.length?Ha():Ri()}function Ri(){Te=[],Fa?.destroy(),ta(void 0),ue(()=>re(Wa?.isConnected?Wa:document.querySelector(".timeline")))}async function un(e,t){Va();let n=me()==="table"&&Te.at(-1);await Go(e,t),!(!Dd.matches||!e.excerpt||!n)&&(e.excerpt.origin={title:n.title(),reopen:()=>Qe(n)},ue(()=>re(document.querySelector(".timeline"))),I())}function Ka(){Va(),ve("story")}var pv=(e,t)=>t.key==="list"?e.views.world():de({place:"world",...t.address},t);function mv(e){e.key!=="Escape"||e.isComposing||(e.preventDefault(),Ri())}function dv(e){let t=Te.slice(-1),n=o=>l`<div class="panel-body" role="group" aria-label=${o.title()} tabindex="0">${o.body()}</div>`;return l`
    <aside class="panel" aria-label="Pages" tabindex="-1" @keydown=${mv}>
      <div class="panel-head">
        ${p(Te.length>1,()=>E("back","Back",Wd))}
        <p class="label">${t[0]?.label()}</p>
        ${p(t[0]?.key!=="list",()=>E("menu","All pages",()=>e.views.pages(e)))}
        ${E("source","Open in the world",()=>pv(e,t[0]))}
        ${E("close","Close the panel",Ri)}
      </div>
      ${Ci(e)} ${te(t,o=>o,n)}
    </aside>
  `}var hv=(e,t,{action:n,text:o})=>ce("Is this not about the page?",`${D(o)} will leave its mentions. The story is not changed.`,"Remove it",()=>e.send({type:"mark_mention",page:t,action:n,mentioned:!1}));function Ya(e,t,n){let{action:o,session:s,scene:i,text:r}=t;return l`
    <li>
      <button type="button" class="mention" @click=${()=>un(e,o)}>
        <small>${nt(e.view,s,i?.title)}</small>
        ${p(i?.summary,a=>l`<span class="in-short" dir="auto">${a}</span>`)}
        ${p(!i?.summary||!r.includes(i.summary),()=>l`<span>${xe(t)}</span>`)}
      </button>
      ${n}
    </li>
  `}function uv(e){return[...Map.groupBy(e,({scene:n,action:o})=>n?.action??o)].sort(([n],[o])=>n-o).map(([,[n]])=>n)}var Fd=(e,t,{action:n,session:o,scene:s})=>u(`${t}: ${nt(e.view,o,s?.title)}`,()=>un(e,n),"small quiet where"),fv=(e,{session:t,scene:n,line:o,text:s})=>l`
  <li>
    <button type="button" class="mention" @click=${()=>e.views.transcript(e,t,o)}>
      <small>${nt(e.view,t,n)}</small> <span dir="auto">${s}</span>
    </button>
  </li>
`;function Hd(e,t){let n=!0,o="GET ./pages/{page}/mentions",i=je(async(m,h)=>(await e.read(o,{page:t,after:m?.action??0,limit:h,by:n?"scene":void 0})).mentions,e,()=>[n,e.viewpoint]),r=_(()=>{n=!n}),a=m=>Ya(e,m,p(e.writes,()=>E("close","Remove this mention",()=>hv(e,t,m)))),c=m=>C((n?uv(m):m).map(a),"mentions");return({first:m,last:h,heard:d}={})=>{let g=m&&h&&l`<div class="met">${Fd(e,"First met",m)} ${Fd(e,"Last met",h)}</div>`,f=p(m,()=>u(n?"Every mention":"By scene",r,"small quiet"));return[O("In the story",[g,i(c,d?"It has only been said aloud.":"It has not come up yet.")],f),p(d,w=>O("Said aloud",C(w.map(x=>fv(e,x)),"mentions"),ye()))]}}function Vd(e,t){let n={name:"page",label:"The page that this is about",whenNone:"There are no pages yet.",isOutsidePlay:!0};v({title:"Add to a page\u2019s mentions",verb:"Add it",draft:!1,fields:o=>pt(e,o,n),async send(o){await e.send({type:"mark_mention",page:o.text("page"),action:t}),oe("It is on that page now.")}})}var Ke=(e,t,n)=>M(()=>e.read(t,n),e,()=>e.viewpoint);function Kd(e){v({title:"Open a thread",verb:"Open it",fields:t=>[y("text","The question",{hint:`${t.has("secret")?"Only GMs see":"Everyone sees"} it. Type [[ to link to a page.`,example:"Who cut the ferry\u2019s rope?"}),dt(e,t,!t.has("secret")),p(e.isGm,()=>Q("secret","Keep it secret",{hint:"You can reveal it later."}))],send:t=>e.send({type:"open_thread",text:t.text("text"),secret:t.has("secret")||void 0})})}function Yd(e,{id:t,text:n},o,s,i){v({title:n,verb:i,draft:`${o} ${t}`,fields:()=>y("how",s,{optional:!0}),send:r=>e.send({type:o,thread:t,how:r.optional("how")})})}var za=(e,t,n)=>ce(`Reveal ${D(n)}?`,"Everyone sees it as it now stands. Its past stays secret.","Reveal it",()=>e.send({type:"reveal",subject:t})),gv=(e,t)=>Yd(e,t,"close_thread","How it was settled","Settle it");function Pi(e,t){let{id:n,text:o,asleep:s,secret:i}=t;return!e.acts||e.perspective?[]:[!i&&{label:"It came up",run:()=>Yd(e,t,"raise_thread","How it came up","Note it")},!s&&!i&&{label:"Put to sleep",run:()=>e.send({type:"sleep_thread",thread:n})},i&&{label:"Reveal",run:()=>za(e,n,o)},e.isGm&&{label:"Settle",run:()=>gv(e,t)}]}var Ja=({age:e,action:t,came_up:n})=>e===void 0?"":`Opened ${To(e)}${n&&n.action!==t?` \xB7 last came up ${To(n.ago)}`:""}`;function wv(e,t){let{id:n,text:o,tree:s,secret:i}=t,r={label:"History",hint:"Each time that it came up.",run:()=>e.views.thread(e,n)};return G(l`<i>${Xn(e,s??[o])}</i> ${p(i,ye)}`,Ja(t),E("more",`Options for ${o}`,()=>ee(o,[r],Pi(e,t))))}function Bt(e,t){let{awake:n=[],asleep:o=[]}=Object.groupBy(t,i=>i.asleep?"asleep":"awake"),s=i=>C(te(i,({id:r})=>r,r=>wv(e,r)),"threads");return[p(n.length,()=>s(n)),p(o.length,()=>Z(`${T(o.length,"thread")} asleep`,s(o)))]}var zd="Questions that every recap will list, until they are settled.",Qa;function Jd(e){Qa??=M(()=>e.read("GET ./threads"),e.following(()=>[e.view.threads,e.view.sessions,e.pageChanges,e.secretChanges]),()=>e.viewpoint);let t=Object.entries(e.view.threads),n=(e.isGm||t.length>0)&&Qa.latest()?.threads||[];return[...t.map(([o,{text:s,asleep:i}])=>{let{tree:r,age:a}=n.find(c=>c.id===o)??{};return{id:o,text:s,asleep:i,tree:r,age:a}}),...n.filter(({id:o,secret:s})=>s&&e.isGm&&!(o in e.view.threads)).map(o=>({...o,came_up:void 0}))]}var Ii=e=>p(e.acts,()=>E("plus","Open a thread",()=>Kd(e)));function Xa(e){let t=Jd(e);return p(t.length||e.isGm||e.acts&&e.view.sessions,()=>O("Open threads",t.length?Bt(e,t):$(zd),Ii(e)))}function Ni(e){let t=Ke(e,"GET ./threads"),n=({threads:s})=>O("The oldest first",s.length?Bt(e,s):$(zd),Ii(e)),o=()=>"Open threads";Qe({key:"threads",address:{show:"threads"},label:o,title:o,body:()=>t(n)})}function Li(e,t){let n=Ke(e,"GET ./threads/{thread}",{thread:t}),o=a=>l`
    <header class="page-head thread">
      <div>
        <h2>${Xn(e,a.tree)}</h2>
        ${$([Ja(a)," ",p(a.secret,ye),p(a.asleep,()=>X("Asleep"))])}
      </div>
    </header>
    ${S(ze(Pi(e,a)).map(({label:c,run:m})=>u(c,m,"small")))}
    ${O("History",C(a.history.map(c=>Ya(e,c)),"mentions"))}
  `,s=()=>Jd(e).some(a=>a.id===t)||e.isGm&&!Qa?.latest(),i=()=>"Thread";Qe({key:t,address:{thread:t},label:i,title:i,body:()=>s()?n(o):$("This thread is not open now.")})}var Qd=e=>`${(24+22*Math.sin(2*Math.PI*e)).toFixed(2)} ${(24-22*Math.cos(2*Math.PI*e)).toFixed(2)}`;function Za({segments:e,filled:t}){return l`
    <svg class="dial" viewBox="0 0 48 48" role="img" aria-label="${t} of ${e} segments filled">
      ${Array.from({length:e},(o,s)=>Ge`<path
    class=${s<t?"filled":""}
    d="M24 24L${Qd(s/e)}A22 22 0 0 1 ${Qd((s+1)/e)}z" />`)}
    </svg>
  `}function eh(e){v({title:"Start a clock",verb:"Start it",fields:t=>[y("name","What happens when it fills",{hint:t.has("secret")?"Only GMs see it.":"Everyone sees it.",example:"The guards raise the alarm"}),pe("segments","Segments",{value:"6",min:2,max:24,hint:"4 is soon, and 8 is a long way off."}),pe("filled","Filled already",{min:0,optional:!0}),p(e.isGm,()=>Q("secret","Keep it secret",{hint:"You can reveal it later."}))],send:t=>e.send({type:"start_clock",name:t.text("name"),segments:t.number("segments"),filled:t.number("filled"),secret:t.has("secret")||void 0})})}function Xd(e,t,n,o){let s=o>0?"Fill":"Clear";v({title:`${s} segments of ${k(n)}`,verb:s,draft:`${s} ${t}`,fields:()=>[y("reason","Why",{optional:!0,hint:"For its ledger, and the recap."}),pe("by","How many",{value:"1",min:1,max:24})],send:i=>e.send({type:"tick_clock",clock:t,by:o*i.number("by"),reason:i.optional("reason")})})}function $v(e,t,n){v({title:`End ${k(n)}`,verb:"End the clock",draft:`end ${t}`,fields:()=>y("how","How it ended",{optional:!0}),send:o=>e.send({type:"end_clock",clock:t,how:o.optional("how")})})}function vv(e,{id:t,name:n,segments:o,filled:s,secret:i}){let[r,a]=[e.acts&&s<o,e.acts&&s>0],c=()=>e.views[i?"secretClock":"clockLedger"](e,t,n),m=()=>ee(n,[a&&{label:"Clear segments",run:()=>Xd(e,t,n,-1)},{label:"Ledger",hint:"Every change, with its cause.",run:c},e.directs&&i&&{label:"Reveal",run:()=>za(e,t,n)},e.directs&&{label:"End the clock",run:()=>$v(e,t,n)}]);return l`
    <li>
      <button type="button" class="why" title="How did it come to this?" @click=${c}>
        ${Za({segments:o,filled:s})}
      </button>
      <bdi>${n}</bdi>
      <small>${s<o?`${s} of ${o}`:"Full"} ${p(i,ye)}</small>
      ${p(r,()=>E("plus",`Fill ${n}`,()=>Xd(e,t,n,1)))}
      ${E("more",`Options for ${n}`,m)}
    </li>
  `}var ji=(e,t)=>C(te(t,({id:n})=>n,n=>vv(e,n)),"clocks"),Zd;function Bi(e){let t=e.view.clocks;Zd??=M(()=>e.api.json("GET ./secret-clocks"),e.following(()=>[e.secretChanges,Object.keys(e.live.clocks)]));let n=e.isGm&&Zd.latest()?.clocks||[];return[...Object.entries(t).map(([o,s])=>({id:o,...s})),...n.filter(({id:o})=>!(o in t))]}function yv(e){let t=l`
    <div class="buttons flush">
      ${u("Undo the latest",()=>e.views.revise(e,{type:"undo"}),"small quiet")}
      ${u("Redo",()=>e.views.revise(e,{type:"redo"}),"small quiet")}
    </div>
  `;if(!e.isGm)return O("Your moves",t);let n=Si(e),o=Vp(e,n),s=({label:i,run:r,barred:a,leads:c})=>a?l`<button type="button" class="button small" disabled>${i}</button>`:u(i,r,c?"small primary":"small");return O("Pacing",[l`<div class="pacing">${n.map(s)}</div>`,o?l`<div class="buttons flush">${u(o.label,o.run,"small quiet")}</div>`:"",t])}function xv(e){let t=Object.values(e.view.waiting).filter(s=>!e.isAwaited(s)),n=t.map(s=>({label:s.text,hint:`Stand in for ${Bs(e,s)}`,run:()=>Ca(e,s)})),o=t.map(s=>G(s.text,Bs(e,s)));return p(t.length,()=>O("Waiting on others",e.directs?he(n):C(o)))}function kv(e){let t=Object.keys(e.view.present),n=ie(t,s=>{let{name:i,kind:r}=e.view.present[s],a=E("close",`${i} leaves the scene`,()=>e.send({type:"leave_scene",character:s}));return G(ht(e,r==="npc"?s:void 0,i),"",e.plays(s)?a:"")}),o=e.directs&&e.view.scene&&E("plus","Bring on an NPC",()=>e.views.bringOn(e));return p(t.length||o,()=>O("In the scene",t.length?C(n):$("Nobody has entered it yet."),o||""))}function bv(e){let t=Bi(e),n=p(e.acts,()=>E("plus","Start a clock",()=>e.views.startClock(e)));return p(t.length||e.isGm||e.acts&&e.view.sessions,()=>O("Clocks",t.length?ji(e,t):$("For a threat, or a project."),n))}function Sv(e){let t=([s,{name:i,role:r}])=>{let a=e.online.includes(s);return l`
      <li>
        <span class="presence ${a?"here":""}" role="img" aria-label=${a?"Here":"Away"}></span>
        <div><bdi>${i}</bdi> <i class="hint">${He[r]}${p(s===e.me,()=>", you")}</i></div>
        ${p(s in e.view.turns,()=>X(s===e.me?"Your turn":"Their turn"))}
        ${p(e.isGm,()=>E("more",`Options for ${i}\u2019s seat`,()=>e.views.seat(e,s)))}
      </li>
    `},n=p(e.isGm,()=>u("Invite",()=>e.views.invite(e),"small quiet")),o=p(e.acts&&e.view.sessions,()=>l`<div class="buttons flush">
        ${u("Pass the turn",()=>e.views.passTurn(e),"small quiet")}
      </div>`);return O("Seats",[C(Object.entries(e.view.seats).map(t)),o],n)}var Tv=e=>O(e.isGm?"Behind the screen":"The world",he([{label:"Pages",hint:e.isGm?"NPCs, places and notes, and their secrets.":"Who and what you have met, and your notes.",run:()=>e.views.pages(e)},Object.keys(e.live.lines).length>0&&{label:"Lines and veils",hint:Object.values(e.live.lines).map(({text:t})=>k(t)).join(" \xB7 "),run:()=>e.views.lines(e)},...e.game.deskChoices?.(e)??[],e.isGm&&{label:"Options",hint:"Real dice, playing by post, and other house rules.",run:()=>e.views.options(e)},e.isGm&&!!e.view.options.play_by_post&&{label:"Discord",hint:"Turn pings, recaps and the story.",run:()=>e.views.discord(e)}])),th=e=>l`
  ${p(e.role!=="spectator",()=>yv(e))} ${bv(e)} ${p(!e.isGm,()=>Xa(e))}
  ${Tv(e)} ${Oi(e)} ${xv(e)} ${kv(e)}
  ${p(e.isGm,()=>Xa(e))} ${Sv(e)}
`;function Av(e,{seat:t,to:n=[]}){let o=ge("box");if(o.text("text"))return oe("First send or clear what you have typed.");o.values.to=[t??"",...n].filter(s=>s!==e.me&&s in e.view.seats),o.set("voice",kt),Hn()}var nh=(e,t)=>[X(l`${Y("lock")} Whisper · GMs can read it`,"secret"),p(e.writes,()=>u(["Reply",z("to this whisper")],()=>Av(e,t),"small quiet"))];var oh="M13 5h22a8 8 0 0 1 8 8v22a8 8 0 0 1-8 8H13a8 8 0 0 1-8-8V13a8 8 0 0 1 8-8z",_v="M24 2 45 20v10L24 46 3 30V20z",Ov="M24 3a21 21 0 1 0 .01 0z",Ev={4:"M24 1 47 41H1z",6:oh,8:"M24 1 47 24 24 47 1 24z",10:_v,12:"M24 2 46 18l-8.5 26h-27L2 18z",20:"M24 2l19 11v22L24 46 5 35V13z",F:oh},sh=e=>String(e).replace("-","\u2212");function Mv({sides:e=0,digits:t,faces:n,dropped:o,hits:s},i){let r=t?.[i%t.length]??e,[a,c,m]=[n[i],o.includes(i),s?.[i]],h=r==="F"?["\u2212","","+"][a+1]:String(a),d=c?", dropped":s?m?", a success":", a miss":"";return l`
    <svg
      class="die ${c?"dropped":m?"hit":"plain"} ${h.length>3?"long":""}"
      viewBox="0 0 48 48"
      role="img"
      aria-label="${sh(a)} on a d${r}${d}"
    >
      <path class="shell" d=${Ev[r]??Ov} />
      <text x="24" y=${r===4?34:30}>${h}</text>
      ${p(c,()=>Ge`<path class="stroke" d="M6 42 42 6" />`)}
    </svg>
  `}var Cv=(e,t)=>l`
  ${p(t||e.sign<0,()=>l`<span>${e.sign<0?"\u2212":"+"}</span>`)}
  ${e.sides?e.faces.map((n,o)=>Mv(e,o)):l`<span>${e.notation}</span>`}
  ${p(e.times!==void 0,()=>l`<span>× ${e.times}</span>`)}
  ${p(e.label,n=>l`<bdi class="hint">${n}</bdi>`)}
`,ih=({terms:e,total:t,goal:n,outcome:o,typed:s})=>l`
  <div class="dice formula" dir="ltr">
    ${e.map(Cv)} <strong class="total">= ${sh(t)}</strong>
    ${p(o,()=>l`<span>${n}</span> ${X(o==="success"?"Success":"Failure")}`)}
    ${p(s,()=>X("Real dice"))}
  </div>
`;function rh(e,{id:t,version:n,title:o,tables:s=[],lists:i=[],hidden:r,behind:a}){function c({part:g,table:f,heading:w=o,dice:x,rows:b,problem:N}){async function A(){let{result:we}=await e.send({type:"roll_on_table",page:t,part:g,table:f,version:n});oe(String(we.text))}let R=`${x} \xB7 ${T(b,"row")}${g==="secret"?" \xB7 in the secret part":""}`,B=p(!N,()=>u(l`Roll${z(`on ${w}`)}`,A,"small"));return G(l`<bdi>${w}</bdi>`,N??R,B)}let h=r||a||[...s,...i].some(({part:g})=>g==="secret")?`What the table cannot read is rolled in secret, and ${e.isGm?"you":"you and the GM"} see the result. Tell the table from its entry.`:"The result goes into the story.",d=p(i.length,()=>Z(s.length?"Roll on another list":"Roll on a list",[C(i.map(c)),p(!s.length,()=>$(h))]));return p(e.acts,()=>s.length?O("Roll on it",[C(s.map(c)),d,$(h)]):d)}function ah(e,{throwable:t=[],secret:n,undone:o}){let s=n?e.isGm?{secret:!0}:{to:[]}:{},i=r=>u(`Throw ${r}`,()=>e.send({type:"throw_dice",formula:r,...s}),"small quiet");return e.acts&&!o?t.map(i):[]}var Rv=["start_session","end_session","begin_story","end_story","end_scene","create_campaign"],Pv=e=>typeof e=="string"||e.type==="paragraph"&&e.children.every(t=>typeof t=="string"),ch=({view:e},{page:t,speaker:n,parts:o=[]})=>!!t||!!n&&!(n in e.characters)||o.some(({tree:s=[]})=>s.length>1||!s.every(Pv));function lh(e,t){let n=e.view.portraits[t.speaker??""]?.image,o=t.parts?.some(({kind:s})=>s==="words")&&qs(e,t.action);return[n,o,ph(e,t),(n||ch(e,t))&&Po(e)]}function Iv({game:e},{kind:t,story:n,dice:o,thrown:s,secret:i,card:r,withdrawn:a}){return o||s?i?"throw secret":"throw":r?"shown":a?"aside":t==="whisper"?t:i?t.endsWith("_page")?"aside":"secret":t==="frame_scene"?"scene":t==="chat"||t==="narrate"||t==="reveal_note"?t:Rv.includes(t)?"chapter":e.afterDice.includes(t)?"sequel":e.beforeDice.includes(t)?"step":n?"deed":"aside"}function Nv(e,{action:t,text:n,page:o,parts:s=[]}){let[,i,r="",a]=n.match(/^([^:]*): (.*?)(?:\n(.*))?$/s)??[],m=s.some(({end:h})=>h===Array.from(`${i}: ${r}`).length)?r:r.replace(/\.$/,"");return l`
    <p class="label">${i}</p>
    <h2 dir="auto">${ht(e,o,m)}</h2>
    ${p(a,()=>F(mt(e,t,a)))}
  `}function Lv(e,t){let{kind:n,text:o,parts:s=[]}=t;return n==="frame_scene"?Nv(e,t):ch(e,t)?Gd(e,t):s[0]?.start===0&&s[0].end===Array.from(o).length?F(mt(e,t.action,o)):l`<p class="words" dir="ltr">${xe(t,Da(e,t))}</p>`}var jv=({label:e,sides:t,faces:n,hits:o,typed:s},i,r)=>l`
  <div class="dice">
    ${p(r.length>1,()=>l`<span class="label">${e}</span>`)} ${js(t,n,o)}
    ${p(s,()=>X("Real dice"))}
  </div>
`,ph=({shown:e},{clock:t,action:n})=>!!t&&e.entries.some(o=>o.action>n&&[...o.struck??[],...o.restored??[]].some(s=>s<n&&(e.entries.find(i=>i.action===s)??{clock:t}).clock));function mh(e,t){let{kind:n,secret:o,to:s,calls:i,edited:r,retracted:a,mark:c,card:m,withdrawn:h}=t,d=s?[]:(i??[]).map(w=>w===e.me?"you":e.name(w)),g=[d.length>0&&`Calls on ${ae(d)}`,m&&h&&"Taken back",ph(e,t)&&"As it stood before an undo",r&&"Edited",a&&"Retracted",c&&(c==="pinned"?"Pinned":"Not in the recap")],f=[s&&nh(e,t)||o&&ye(),o&&n==="roll_on_table"&&!a&&e.acts&&u("Tell the table",()=>e.views.tellResult(e,t),"small quiet"),...ah(e,t),...g.map(w=>w&&X(w))].filter(Boolean);return p(f.length,()=>l`<p class="tags">${f}</p>`)}var ec=(e,t)=>p(!e.perspective?.seat,()=>E("more","Options for this entry",()=>e.views.entryMenu(e,t)));function Gi(e,t){let{kind:n,speaker:o,seat:s,text:i}=t,r=n==="chat"||n==="whisper"?s:o;return l`
    <div
      class="entry ${Iv(e,t)}"
      data-hue=${r?la(e,r):W}
      ?data-calls-me=${t.calls?.includes(e.me)}
    >
      ${p(r,a=>zs(e,a,i))}
      <div class="body" data-by=${t.by?k(t.by):W}>
        ${p(t.thrown,a=>ih(a))} ${p(t.clock,a=>Za(a))}
        ${t.dice?.map(jv)} ${Lv(e,t)} ${mh(e,t)}
      </div>
      <div class="margin"><span dir="auto">${t.by}</span> ${As(t.at)} ${ec(e,t)}</div>
    </div>
  `}var tc=(e,t)=>t.some(({action:n})=>n===e.shown.sought);function Bv(e,t){let n=t.filter(({undone:s})=>s).length,o=s=>G(s.undone?l`<del>${xe(s)}</del>`:xe(s),l`${p(s.undone&&s.by,i=>l`<bdi>${i}</bdi>`)} ${As(s.at)}`,ec(e,s));return l`
    <details class="fold undone" ?open=${tc(e,t)}>
      <summary>
        ${Y("undo")}
        ${n?`${T(n,"action")} undone`:l`<span>${xe(t[t.length-1])}</span>`}
      </summary>
      ${C(t.map(o))}
    </details>
  `}var Gv=(e,t,n)=>l`
  <details class="fold bookkeeping" ?open=${tc(e,n)}>
    <summary>${n.length} small changes, the last at ${As(t.at)}</summary>
    ${n.map(o=>Gi(e,o))}
  </details>
`;function Dv(e,t){let{action:n,text:o,parts:s=[],by:i}=t,{start:r=0,end:a,tree:c}=s.at(-1)??{},m=()=>F(mt(e,n,Array.from(o).slice(r,a).join("")));return l`
    <div class="entry summary">
      <div class="body">
        <p class="label">In short${p(i,()=>l`, by <bdi>${i}</bdi>`)}</p>
        ${c?We(e,c,{action:n}):m()} ${mh(e,t)}
      </div>
      <div class="margin">${ec(e,t)}</div>
    </div>
  `}function dh(e,{kind:t,entry:n,folded:o}){if(t==="undone")return Bv(e,o);if(t==="summary")return Dv(e,n);if(t==="bookkeeping")return o.length>1?Gv(e,n,o):Gi(e,n);let s=o.map(i=>Gi(e,i));return l`
    ${p(o.length,()=>Z(`${T(o.length,"step")} before the dice`,s,tc(e,o)))}
    ${Gi(e,n)}
  `}var qv=["frame_scene","end_scene","end_session","end_story"];function hh(e,{beforeDice:t,afterDice:n}){let o=new Map(e.flatMap(a=>a.struck?.map(c=>[c,a])??[])),s=Map.groupBy(e,a=>a.undone&&o.get(a.action)),i=[],r=Uv(e);for(let a of e){let c=a.withdrawn&&!a.story&&!a.parts;if(a.undone&&o.has(a.action)||c||r.get(a.sums_up)===a)continue;let m=({kind:h,entry:d})=>h==="entry"&&d.subject===a.subject;if(a.undone||a.struck){let h=i.at(-1)?.kind==="undone"?i.pop()?.folded:[];i.push({kind:"undone",entry:a,folded:[...h??[],...s.get(a)??[],a]})}else if(a.bookkeeping||a.withdrawn&&!a.card){let h=i.at(-1)?.kind==="bookkeeping"?i.pop()?.folded:[];i.push({kind:"bookkeeping",entry:a,folded:[...h??[],a]})}else if(a.dice){let h=i.filter(d=>m(d)&&t.includes(d.entry.kind));i=i.filter(d=>!h.includes(d)),i.push({kind:"entry",entry:a,folded:h.map(d=>d.entry)})}else{let h=n.includes(a.kind)?i.findLastIndex(m):-1,d=h>=0&&i.slice(h+1).some(g=>g.entry.dice||n.includes(g.entry.kind));i.splice(d?h+1:i.length,0,{kind:"entry",entry:a,folded:[]})}}return Wv(i,r)}function Uv(e){let t=new Set(e.flatMap(({kind:o,action:s,undone:i})=>o==="frame_scene"&&!i?s:[])),n=new Map(e.filter(({sums_up:o})=>t.has(o??0)).map(o=>[o.sums_up,o]));return new Map([...n].filter(([,{retracted:o,withdrawn:s}])=>!o&&!s))}function Wv(e,t){let n=[],o;function s(){o&&n.push({kind:"summary",entry:o,folded:[],after:n.at(-1)?.entry.action}),o=void 0}for(let i of e)i.kind==="entry"&&qv.includes(i.entry.kind)&&s(),n.push(i),o??=t.get(i.entry.action);return s(),n}var gh=40,uh=600,nc=class extends Ee{#e;#o;#n=!0;#t=0;render(t){}update({element:t},[n]){let o=this.#e??this.#r(t);this.#i(o);let s=n.source!==this.#o?.source;s&&(this.#n=!0);let i=this.#n&&n.returns!==(this.#o?.returns??0);this.#o=n;let r=this.#n?[]:Hv(o);queueMicrotask(()=>{let a=r.find(({line:d})=>d.isConnected),c=a&&a.line.getBoundingClientRect().top-a.top;c&&(o.scrollTop+=c);let m=s&&o.querySelector("[aria-current=true]");m&&m.scrollIntoView({block:Fv(m,o)?"start":"center"});let h=i&&o.querySelector(".away");h&&h.scrollIntoView({block:"start"}),a||(this.#n=!m&&!h&&!n.nearEnd),this.#s(o)})}#r(t){return t.addEventListener("scroll",()=>{this.#i(t),this.#a(t);let{atEnd:n,nearStart:o,nearEnd:s}=this.#o;this.#n?n():s&&fh(t)<uh?s():t.scrollTop<uh&&o()}),new ResizeObserver(()=>this.#s(t)).observe(t),this.#e=t,t}#i(t){if(!t.clientHeight)return;let n=fh(t)<gh&&!this.#o?.nearEnd;this.#n=n||this.#n&&t.scrollTop>=this.#t,this.#t=t.scrollTop,t.toggleAttribute("data-behind",!this.#n)}#s(t){this.#n&&(t.scrollTop=t.scrollHeight),this.#t=t.scrollTop,this.#i(t),this.#a(t)}#a(t){let n=!this.#n&&t.querySelector("[aria-current=true]");t.clientHeight&&getComputedStyle(t).visibility==="visible"&&!n&&this.#o?.seen(this.#n?1/0:Vv(t))}},Fv=(e,t)=>e.clientHeight>t.clientHeight||!!e.querySelector("h2"),fh=e=>e.scrollHeight-e.clientHeight-e.scrollTop;function Hv(e){let{top:t,bottom:n}=e.getBoundingClientRect();return[...sc(e).slice(oc(e,t),oc(e,n)+1).flatMap(i=>[...i.querySelectorAll(":scope > :not(.day, .away)")]),...e.getElementsByClassName("card")].flatMap(i=>{let r=i.getBoundingClientRect();return r.bottom>t&&r.top<n?[{line:i,top:r.top}]:[]})}function Vv(e){let t=e.getBoundingClientRect().bottom+gh;return Number(sc(e)[oc(e,t)-1]?.getAttribute("data-action")??0)}var sc=e=>[...e.querySelector(".passages")?.children??[]];function oc(e,t){let n=sc(e),[o,s]=[0,n.length];for(;o<s;){let i=o+s>>1;n[i].getBoundingClientRect().bottom<=t?o=i+1:s=i}return o}var wh=De(nc);var Kv=e=>l`
  <p class="away">
    <span class="label">While you were away</span>
    ${p(e.view.sessions,()=>u("Catch me up",()=>e.views.recaps(e,"since"),"small quiet"))}
  </p>
`;function Yv(e){let{drawn:t,sought:n}=e.shown,o=hh(t,e.game),s=n||e.perspective?void 0:o.find(({entry:a,after:c})=>!c&&a.action>e.inbox.awayAfter),i={action:0,day:""};function r(a){let{entry:c,folded:m,after:h}=a,d=i;return!h&&c.action>i.action&&(i={action:c.action,day:Pn(c.at)}),l`
      <li
        data-action=${h??c.action}
        aria-current=${[c,...m].some(({action:g})=>g===n)}
      >
        ${p(i.day!==d.day,()=>l`<p class="day label">${i.day}</p>`)}
        ${p(a===s,()=>Kv(e))}
        ${ws([a.kind,c,...m,e.role,e.perspective,n,...lh(e,c)],()=>dh(e,a))}
      </li>
    `}return l`
    <ol class="passages">
      ${te(o,({entry:a})=>a.action,r)}
    </ol>
  `}function zv(e){let{scene:t,present:n}=e.view,o=Object.entries(n).map(([s,{name:i,kind:r}],a)=>[a?" \xB7 ":"",l`<bdi>${ht(e,r==="npc"?s:void 0,i)}</bdi>`]);return p(t,({title:s,situation:i,place:r})=>l`
      <details class="scene-bar">
        <summary><span class="label">Scene</span> <strong dir="auto">${s}</strong></summary>
        ${p(i,()=>l`<p dir="auto">${i}</p>`)}
        ${p(r,({id:a,title:c})=>$(l`At <bdi>${ht(e,a,c)}</bdi>`))}
        ${$(o.length?o:"Nobody has entered it yet.")}
      </details>
    `)}var Jv=e=>l`
  <div class="getting-started">
    <h2>${e.view.beginning?"The story goes on":"Nothing has happened yet"}</h2>
    <p>
      ${e.isGm?"Invite your players, then frame the first scene: a place, and something about to go wrong there.":"The GM will frame the first scene. You need not know the rules: each step explains itself."}
    </p>
    <div class="buttons">
      ${p(e.isGm,()=>u("Invite players",()=>e.views.invite(e),"primary"))}
      ${u("How to play",()=>e.views.guide(e))}
    </div>
    ${p(e.isGm,()=>u("Move a campaign in",()=>e.views.movingIn(e),"small quiet"))}
  </div>
`;function Qv(e){let t=e.view.sessions||e.shown.drawn.some(({dice:n,thrown:o,kind:s})=>n||o||s==="narrate");return l`
    ${p(!t&&!e.perspective?.view,()=>Jv(e))}
    ${p(!e.perspective,()=>ld(e))}
  `}function $h(e){let{shown:t,excerpt:n,inbox:o}=e,s=t.drawn.at(-1)?.action??0,i=()=>!t.showsStart&&t.showEarlier().then(I),r=!t.showsEnd&&(()=>t.showLater().then(I)),a=[t.drawn,t.sought,e.role,e.perspective,o.awayAfter,Po(e)],c=()=>t.trim()&&I();function m(h){o.isResuming||e.perspective||(o.markRead(Math.min(h,s)),ki(e))}return l`
    ${p(!r,()=>zv(e))}
    <section
      class="timeline"
      aria-label="Timeline"
      tabindex="0"
      ${wh({source:t.jump,returns:o.returns,seen:m,nearStart:i,nearEnd:r,atEnd:c})}
    >
      <div class="column">
        <div class="more">${p(!t.showsStart,()=>u("Earlier",i,"small quiet"))}</div>
        ${ws([...a,e.view.portraits,e.view.sessions,e.acts],()=>Yv(e))}
        ${r?l`<div class="more">${u("Later",r,"small quiet")}</div>`:Qv(e)}
        <div class="board" tabindex="-1" ?hidden=${e.view.paused||!!r}>${e.game.board(e)}</div>
      </div>
    </section>
    <div class="latest">
      <div class="buttons">
        ${p(n?.origin,({title:h,reopen:d})=>u(`Back to ${h}`,d,"small"))}
        ${u(l`${Y("down")} Latest`,()=>Fn(e),n?.timeline.sought?"small":"small if-behind")}
      </div>
    </div>
  `}function oo(e,t,n,o){let s=e===(me()==="table"?No():`${me()}-place`);return l`<button type="button" data-tab=${e} aria-pressed=${s} @click=${o}>
    ${Y(t)} ${n}
  </button>`}function vh(e,t){let[n,o]=[e.isGm?"GM\u2019s screen":"The group",me()!=="table"];return ki(e),l`
    <div class="table" data-pane=${No()} data-place=${me()}>
      ${vd(e)} ${gd(e)}
      <main class="story" tabindex="-1" ?inert=${o}>${$h(e)} ${jd(e)}</main>
      <aside class="rail sheets" aria-label="Characters" tabindex="-1">${Hp(e)}</aside>
      <aside class="rail desk" aria-label=${n} tabindex="-1">${th(e)}</aside>
      ${o?t:Gp(e)}
      <nav class="tabs" aria-label="Parts of the table">
        ${oo("story","die","Table",()=>ve("story"))}
        ${oo("sheets","people","Characters",()=>ve("sheets"))}
        ${oo("desk","screen",e.isGm?"GM":"Group",()=>ve("desk"))}
        ${oo("world-place","map","World",e.views.world)}
        ${oo("story-place","book","Story",()=>e.views.story(e))}
        ${p(e.isGm,()=>oo("prep-place","list","Prep",()=>e.views.prep(e)))}
      </nav>
    </div>
  `}var yh=0;async function Di(e){let[{inbox:t},n]=[e,++yh];if(t.isResuming=!0,e.connection.state!=="open")return;if(t.fetchCalls().then(I),await t.swapMarks(),document.hidden)return I();let{read:o}=t,s=o>0&&t.unread.length>0&&!e.perspective,r=s&&e.shown.hasEarlier&&e.shown.entries[0]?.action>o&&!e.excerpt&&await e.timelineAround(o).catch(()=>{});n===yh&&(r&&(e.excerpt??={timeline:Object.assign(r,{sought:0})}),s&&Object.assign(t,{awayAfter:o,returns:t.returns+1}),t.isResuming=!1,I())}function xh(){let[e,{style:t}]=[window.visualViewport,document.documentElement];function n(){let o=e&&e.scale===1&&e.height<innerHeight-1;t.setProperty("--seen-top",o?`${e.offsetTop}px`:"0px"),t.setProperty("--covered",o?`${innerHeight-e.height-e.offsetTop}px`:"0px")}for(let o of["resize","scroll"])e?.addEventListener(o,n)}var kh=e=>Object.entries(e).map(([t,{name:n}])=>({value:t,label:n}));function Xv(e,t){let[{action:n,by:o,at:s,undone:i}]=t,r=xe(t[0]),a=l`${p(o,()=>l`<bdi>${o}</bdi> · `)}${Se(s)} ·
  ${t.map(({type:h})=>se(h)).join(", ")}`,c=(h,d)=>l`<span class="label">${h}</span> ${F(d,"other-words")}`,m=t.map(({type:h,data:d,first_written:g=[]})=>[g.map(f=>c("First written",f)),p(h==="wording_corrected",()=>c("Corrected to",d.text))]);return G([i?l`<del>${r}</del> ${X("Undone")}`:r,l`<div>${m}</div>`],a,Ue(e,n))}function bh(e,t){async function n(i,r){let a=Math.max(0,Math.min(i-1,e.viewpoint.at??e.seq)-r),c=[];for(let m=-1;m<c.length;){m=c.length;let h=await e.read("GET ./log",{...t,after:c.at(-1)?.seq??a,limit:r});c.push(...h.events.filter(({seq:d})=>d<i))}return c.length||!a?c.reverse():n(a+1,2*r)}let s=je(async(i,r)=>(await n(i?.seq??1/0,r)).slice(0,r),e,()=>t);return()=>s(i=>C(li(i).map(r=>Xv(e,r.reverse()))),"No event fits.")}var Sh=(e,t,n)=>L(n,bh(e,{character:t}),"wide");function qi(e){let t=M(()=>e.aboutGame()),n=()=>(t.latest()?.events??[]).map(c=>({value:c,label:se(c)})),o={},s=bh(e,o),i=_(({target:c})=>{o[c.name]=c.value||void 0}),r=(c,m,h)=>H(c,m,[{value:"",label:"All"},...h].map(d=>({...d,checked:d.value===o[c]})));de({place:"story",show:"audit"},{title:()=>"Audit",body:()=>l`
    <div class="filters" @change=${i}>
      ${r("session","Session",Rn(e.view))} ${r("seat","Seat",kh(e.view.seats))}
      ${r("character","Character",kh(e.view.characters))} ${r("type","Event",n())}
    </div>
    ${s()}
  `})}var Zv=5,Th=new WeakMap;function ic(e){let t=()=>e.read("GET ./folders"),n=Th.get(e)??M(t,e.pageListing,()=>e.viewpoint);return Th.set(e,n),e.isGm&&n.latest()||{folders:[],tags:[],vaults:[]}}var so=(e,t)=>ic(e)[`${t}s`],Ah=e=>e.slice(e.lastIndexOf("/")+1),rc=(e,t,n,o)=>l`<a
    href=${nn({place:"world",[t]:n})}
    aria-current=${Je().get(t)===n?"page":W}
    @click=${Lo(()=>e.views.shelf(e,t,n))}
    >${o}</a
  >`,ac=(e,t,n)=>l`<span>
    ${Y(t)}
    ${n.split("/").map((o,s,i)=>[s?" / ":"",rc(e,t,i.slice(0,s+1).join("/"),l`<bdi>${o}</bdi>`)])}
  </span>`,_h=(e,{folder:t,tags:n=[]})=>p(t||n.length,()=>l`
      <p class="filed">
        ${p(t,o=>ac(e,"folder",o))}
        ${n.map(o=>rc(e,"tag",o,l`#<bdi>${o}</bdi>`))}
      </p>
    `);function Ui(e,t,n=""){let o=new Set,s=i=>_(()=>o.delete(i)||o.add(i));return()=>{let i=new Map,r=h=>i.get(h.toLowerCase())??[];for(let h of so(e,t)){let d=h.name.split("/").slice(0,-1).join("/");i.set(d.toLowerCase(),[...r(d),h])}let a=h=>l`<button
        type="button"
        class="icon-button"
        aria-label="Inside ${Ah(h)}"
        aria-expanded=${o.has(h)}
        @click=${s(h)}
      >
        ${Y("next")}
      </button>`,c=({name:h,pages:d})=>l`
      <li>
        ${rc(e,t,h,l`${Y(t)} <bdi>${Ah(h)}</bdi> <small>${d.toLocaleString("en")}</small>`)}
        ${p(r(h).length,()=>a(h))} ${p(o.has(h),()=>m(h))}
      </li>
    `,m=h=>p(r(h).length,()=>l`<ul class="tree">
            ${r(h).map(c)}
          </ul>`);return m(n)}}var ey=(e,t)=>({label:`Known ${t}s`,opening:/(?:^|\n)#?([^\n]+)$/,offers(n){let o=so(e,t).map(({name:r})=>r),i=(o.includes(n)?[]:o.filter(r=>Ye(r).includes(Ye(n)))).slice(0,Zv).map(r=>({text:r,line:l`<bdi>${r}</bdi>`}));return i.length?[{text:n,line:l`<bdi>${n}</bdi> <small>As typed</small>`},...i]:[]},closing:n=>({replaced:n.split(`
`)[0].length,ending:""})}),Oh=(e,t,n,o)=>Lt(document.querySelector(`[data-draft="${CSS.escape(t.name)}"] [name=${n}]`),()=>[ey(e,o)]),Wi=(e,t)=>l`
  <div>
    ${y("folder","Folder",{optional:!0,hint:"Such as People/Royal Family. Leave it empty for none."})}
    ${Oh(e,t,"folder","folder")}
  </div>
`,Fi=(e,t,n=!0)=>l`
  <div>
    ${q("tags","Tags",{optional:n,hint:"One on each line. Only GMs see folders and tags."})}
    ${Oh(e,t,"tags","tag")}
  </div>
`;var ty=/[\\[\]*_`<&~=]/g;function Hi(e,{title:t,use:n,file:o,current:s,remove:i}){let r,a=0,c=M(()=>(r=e.api.json("POST ./images",{},o),r),{},()=>a),m=_(w=>{w&&([o,a]=[w,a+1])});async function h(w){let x=r?(await r.catch(()=>{}))?.id:s?.image;if(!x)throw new P({code:"no_picture",message:"Choose a picture first."});return n(x,w.optional("alt"))}let d=w=>Ve(e,w,"The chosen picture",{small:!0}),g=()=>l`
    <div class="drop-zone" ${dn(m,"dialog")}>
      ${o?c(({id:w})=>d(w)):p(s?.image,d)}
      <label class="button small">
        ${o||s?.image?"Choose another file":"Choose a file"}
        <input
          type="file"
          accept="image/*"
          @change=${({target:w})=>m(w.files?.[0])}
        />
      </label>
      <small>or drop or paste one here</small>
    </div>
  `,f=w=>x=>l`
    ${y("alt","Description",{optional:!0,value:s?.alt,hint:"For anyone who cannot see it."})}
    <div class="buttons end">
      ${p(s?.image&&i,()=>u("Remove it",()=>Promise.resolve(i?.()).then(w),"quiet spacer"))}
      ${Ct(x,w)} ${J("Use it")}
    </div>
  `;L(t,w=>[g(),V({title:t,draft:!1,send:x=>h(x).then(w)},f(w))])}var Eh=(e,t)=>Hi(e,{title:`A portrait of ${e.name(t)}`,current:e.view.portraits[t],use:(n,o)=>e.send({type:"set_portrait",character:t,image:n,alt:o}),remove:()=>e.send({type:"set_portrait",character:t})});function Vi(e,t,n){function o(s,i=""){let r=document.querySelector(t),{selectionStart:a,selectionEnd:c,value:m}=r,d=(/(^|\n)$/.test(m.slice(0,a))?"":`
`)+cc(s,i);r.setRangeText(d,a,c,"end"),r.dispatchEvent(new Event("input",{bubbles:!0})),setTimeout(()=>r.focus())}Hi(e,{title:"Add a picture",file:n,use:o})}var cc=(e,t="")=>`![${t.replace(ty,"\\$&")}](image:${e})`;function Vo(e,t,n){let o=Wo(e),s=!1,i=_(()=>{s=!s});return(r,a,c)=>{let m=`[data-draft="${CSS.escape(r.name)}"] [name=${t}]`,h=r.held(t),d=o(s||c&&/\[\[|\]\(/.test(h)?h:""),g=f=>Vi(e,m,f);return l`
      <div
        class="markdown-field ${t}"
        role="group"
        aria-label="Markdown for the ${t}"
        ${dn(g)}
      >
        ${q(t,n,{optional:!0,hint:a})}
        ${Lt(document.querySelector(m),()=>[Zn(e)])}
        <div class="buttons">
          <small class="spacer"><code>**bold**</code> <code>*italic*</code> <code>[[a page]]</code></small>
          ${u("Add a picture",()=>g(void 0),"small quiet")}
          ${u(s?"Hide the preview":"Preview",i,"small quiet")}
        </div>
        ${p(s?d:void 0,f=>Na(e,f))}
        ${p(c,()=>lt(d?.hidden_titles))}
      </div>
    `}}function ny(e,t){let[n,o]=[t.held("image"),t.held("alt")],s=_((r="",a="")=>{t.set("image",r),t.set("alt",a)}),i=r=>Hi(e,{title:"The page\u2019s picture",file:r,current:{image:n,alt:o},use:s,remove:s});return l`
    <button type="button" class="picture-field" @click=${()=>i()} ${dn(i,".leaf")}>
      ${n?Ve(e,n,"",{small:!0}):Y("picture")}
      <span class=${n?"unseen":""}>${n?"Change the picture":"Picture"}</span>
    </button>
    <input type="hidden" name="image" /><input type="hidden" name="alt" />
  `}function Mh(e,{title:t,kind:n="note"}){let[o,s]=[Vo(e,"text","Text"),Vo(e,"secret","Secret")],i=Vo(e,"text","Backstory"),r=q("aliases","Aliases",{optional:!0,hint:"One on each line. Links and mentions answer to them."});return(a,c,m)=>{let h=(a.held("kind")||n)==="scene"?"The situation that the scene opens with. The first place that it links to is where it is set.":c?"Everyone sees this as soon as you save.":"The table sees this only if the page is shown.";return l`
      ${p(!m,()=>l`
      <div class="page-names">
        ${y("title","Title",{value:t})} ${H("kind","Kind",Ti(n))}
        ${ny(e,a)}
      </div>
    `)} ${(m?i:o)(a,h,c)}
      ${p(e.isGm,()=>s(a,"Only GMs ever see this."))}
      ${p(e.isGm,()=>l`<div class="pair filing">${Wi(e,a)} ${Fi(e,a)}</div>`)}
      ${Z("Other names",r,!!a.original?.aliases)}
    `}}function Ch(e,t,n,{fields:o,send:s,...i}){let r=()=>location.hash===nn({place:"world",...e})&&Jr(n),a=()=>V({...i,title:t(),look:"writing-page",send:async c=>Promise.resolve(s(c)).then(m=>typeof m=="function"?m():r())},c=>l`${o(c)}
          <div class="buttons end">${Ct(c,r)} ${J("Save")}</div>`);de({place:"world",...e},{title:t,body:a})}function Ki(e,t={}){let n=Mh(e,t),o=()=>Q("private","Keep it between me and the GM",{hint:"A GM can read every page."}),[s,i,r]=[{show:"new",...t},me(),Je().has("show")];function a(c){if(location.hash===nn({place:"world",...s})){if(r&&history.state?.canGoBack)return history.back();Xr(()=>{i==="table"&&de({}),e.views.page(e,c)})}}Ch(s,()=>"New page",()=>e.views.world(),{draft:`new page ${t.title??""}`,fields:c=>[n(c,!e.isGm&&!c.has("private")),e.isGm?$("It is hidden until you show it."):o()],async send(c){let{result:m}=await e.send({type:"write_page",title:c.text("title"),kind:c.text("kind"),text:c.optional("text"),secret:c.optional("secret"),aliases:c.optional("aliases")?c.lines("aliases"):void 0,image:c.optional("image"),alt:c.optional("alt"),folder:c.optional("folder"),tags:c.optional("tags")?c.lines("tags"):void 0,private:c.has("private")});return()=>a(String(m.id))}})}function lc(e,t,n){let o=Mh(e,{}),s=i=>!!n()?.text&&!n()?.format&&i.held("text")!==n()?.text;Ch({page:t,show:"edit"},()=>`Edit ${k(n()?.title??"the page")}`,()=>e.views.page(e,t),{draft:`page ${t}`,original(){let i=n();if(!i)return;let{version:r,title:a,kind:c,text:m,secret:h,image:d,alt:g}=i,f=c==="character"?{}:{title:a,kind:c,image:d,alt:g},w=e.isGm?{folder:i.folder,tags:i.tags?.join(`
`)}:{};return{version:r,...f,...w,text:m,secret:h,aliases:i.aliases.join(`
`)}},fields:i=>[o(i,!n()?.hidden,n()?.kind==="character"),p(s(i),()=>j("This was plain text. Once you save, it is read as Markdown."))],send(i){let r={title:i.changed("title"),kind:i.changed("kind"),text:i.changed("text"),secret:e.isGm?i.changed("secret"):void 0,aliases:i.isChanged("aliases")?i.lines("aliases"):void 0,image:i.changed("image"),alt:i.changed("alt"),folder:i.changed("folder"),tags:i.isChanged("tags")?i.lines("tags"):void 0};if(!Object.values(r).every(a=>a===void 0))return e.send({type:"edit_page",page:t,version:i.version??1,...r})}})}var Rh=(e,t)=>lc(e,t,Ke(e,"GET ./pages/{page}",{page:t}).latest);var oy=1;function sy(e,{action:t,page:n,session:o,line:s}){return o&&s?e.views.transcript(e,o,s):n?e.views.page(e,n):t&&un(e,t)}function iy({text:e,marks:t}){let n=Array.from(e),o=(i,r)=>n.slice(i,r).join(""),s=-1;return e.split(`
`).map(i=>{let r=s+1;s=r+Array.from(i).length;let a=t.filter(([m,h])=>m>=r&&h<=s),c=a.map(([m,h],d)=>[o(a[d-1]?.[1]??r,m),l`<mark>${o(m,h)}</mark>`]);return{view:F([c,o(a.at(-1)?.[1]??r,s)]),matches:new Set(a.map(([m,h])=>o(m,h).toLowerCase())).size}})}function Ph(e){let t=new Set;function n(o,s){let{kind:i,title:r,session:a,scene:c,secret:m,text:h}=o,d=iy(o),g=d.map(({matches:N})=>N),f=g.indexOf(Math.max(...g)),w=d.filter((N,A)=>!s||t.has(h)||Math.abs(A-f)<=oy),x=[se(i),k(r??""),i!=="page"&&nt(e.view,a,c)],b=_(()=>t.add(h));return l`
      <li>
        <div>
          ${u(x.filter(Boolean).join(" \xB7 "),()=>sy(e,o),"small quiet where")}
          ${p(m,ye)} ${w.map(({view:N})=>N)}
          ${p(w.length<d.length,()=>u("Read more",b,"small quiet where"))}
        </div>
      </li>
    `}return o=>p(o.length,()=>O("Best answers",C(o.map(n),"answers")))}function Yi(e,t){let n=Ye(t).match(/[\p{L}\p{N}]{2,}/gu)??[];return e.split(/([\p{L}\p{M}\p{N}]+)/u).map(o=>n.some(s=>Ye(o).startsWith(s))?l`<mark>${o}</mark>`:o)}var ry=(e,t,{text:n,session:o,scene:s,line:i})=>({label:l`<bdi>${Yi(n,t)}</bdi> ${ye()}`,hint:nt(e.view,o,s),run:()=>e.views.transcript(e,o,i)}),ay=(e,t,n)=>({label:l`${xe(n,o=>Yi(o,t))} ${p(n.secret,ye)}`,hint:nt(e.view,n.session,n.scene),run:()=>un(e,n.action)});function cy(e,t,n){let o=n.text&&l`${p(n.secret,ye)} <bdi>${Yi(n.text,t)}</bdi>`;return pn(e,n,Yi(n.title,t),o)}function Ih(e,t){let n=je(async(r,a)=>{if(r&&"hits"in r)return[];let[c,m]=await Promise.all([e.read("GET ./search",{q:t,before:r?.action,limit:a}),r?{}:e.read("GET ./ask",{q:t})]);return r?c.hits:[{...c,...m},...c.hits]},e,()=>e.viewpoint),o=Ph(e),s=async()=>(await e.read("GET ./search",{q:t,limit:tn})).pages.map(({id:r})=>r);function i(r){let[{pages:a,suggestions:c,passages:m=[],lines:h=[]},...d]=r,g=l`<div class="hits">${he(d.map(w=>ay(e,t,w)))}</div>`,f=c.map(w=>u(l`<bdi>${w}</bdi>`,()=>e.views.search(e,w),"small"));return l`
      ${o(m)}
      <div role="status" ?hidden=${[m,a,d,h].flat().length>0}>
        ${$("Nothing has all of those words.")}
      </div>
      ${p(f.length,()=>O("Did you mean",S(f)))}
      ${p(a.length,()=>O("Pages",Mi(e,a,w=>cy(e,t,w)),Ei(e,s)))}
      ${p(h.length,()=>O("Transcripts",he(h.map(w=>ry(e,t,w)))))}
      ${p(d.length,()=>O("History",g))}
    `}return()=>n(i,"")}var Nh=e=>[e.isGm&&{label:"Import notes",hint:"A zip or a folder of Markdown, from Obsidian or Notion.",run:()=>e.views.importNotes(e)},{label:"Download as a vault",hint:"Linked Markdown, with its pictures.",run:()=>e.views.vault(e)}];function ly(e){let{characters:t,portraits:n}=e.view,o="character",i=Object.entries(t).filter(([,{status:r}])=>r==="active").map(([r,{name:a}])=>({...n[r],id:r,title:a,kind:o}));return p(i.length,()=>O("The party",jt(e,i)))}function jh(e,t){let n=async(r,a)=>(await e.read("GET ./pages",{...t(),order:"title",after:r?.id,limit:a})).pages,o=je(n,e.pageListing,()=>[t(),e.viewpoint]);async function s(r){let a=await n(r,tn);return a.length?[...a.map(({id:c})=>c),...await s(a.at(-1))]:[]}return Object.assign((r,a)=>O(r,o(c=>Mi(e,c),a),p(o.latest()?.length,()=>Ei(e,s))),{latest:o.latest})}function Bh(e){let t,n=jh(e,()=>({kind:t})),[o,s]=[Ui(e,"folder"),Ui(e,"tag")],i=_(({target:a})=>{t=a.value||void 0}),r=()=>t?"There are none of that kind.":e.isGm?"NPCs, places, handouts and notes live here. Yours are hidden until you show them.":"The people and places that you meet will gather here.";return()=>{let a=!t&&n.latest()?.length===0;return l`
      <div class="list-tools">
        <select aria-label="Kind of page" @input=${i}>
          <option value="">All pages</option>
          ${Object.entries(st).map(([c,{many:m}])=>l`<option value=${c} ?selected=${c===t}>${m}</option>`)}
        </select>
        ${p(e.writes&&t!=="character",()=>u(l`${Y("plus")} New page`,()=>e.views.newPage(e,{kind:t}),"small primary"))}
        ${p(!e.perspective,()=>E("more","Import and download",()=>ee("Pages",Nh(e))))}
      </div>
      ${p(!t,()=>Oi(e))}
      ${p(!t&&so(e,"folder").length,()=>O("Folders",o()))}
      ${p(t?0:so(e,"tag").length,c=>Z(T(c,"tag"),s()))}
      ${n(t?st[t].many:"All pages",r())} ${p(!t,()=>ly(e))}
      ${p(a&&e.isGm,()=>he(Nh(e).slice(0,1)))}
    `}}function Gh(e){if(me()!=="table")return io();let t=()=>"Pages";return Qe({key:"list",address:{},label:t,title:t,body:Bh(e)})}function zi(e,t,n){let[o,s]=[jh(e,()=>({[t]:n})),Ui(e,t,n)],[i,r]=[n.split("/").slice(0,-1).join("/"),n.split("/").at(-1)??""],a=()=>so(e,t).find(m=>m.name===n)?.pages,c=()=>l`
    <header class="page-head">
      <div>
        <h2 dir="auto">${r}</h2>
        ${p(i,()=>l`<p class="filed">${ac(e,t,i)}</p>`)}
      </div>
    </header>
    ${s()} ${o(a()?T(a()??0,"page"):"Pages","There are none here.")}
  `;Qe({key:`${t} ${n}`,address:{[t]:n},label:()=>se(t),title:()=>r,body:c})}var Lh;function Dh(e){return Lh??=Bh(e),l`<nav class="page-list" aria-label="Pages" tabindex="0">${Lh()}</nav>`}function io(){de({place:"world"},{title:()=>"The world",body:()=>$("Choose a page to read it. Its links, and every scene that it was in, are at its foot."),isRoot:!0})}function Ji(e,t,n=!1){let o=Ih(e,t),s=me()==="table"?Ud("search "):Je().has("q"),i=()=>"Search";Qe({key:`search ${t}`,address:{q:t},label:i,title:i,body:()=>[l`<h2 class="question" dir="auto">${t}</h2>`,o()]},{...s&&{replace:s},keepFocus:n})}var py=6,my=[{value:"table",label:"The whole table"},{value:"seats",label:"Only some seats"}],qh=(e,t)=>ae(t.map(n=>n===e.me?"you":e.name(n)));function Uh(e,{id:t,title:n,hidden:o},s){let i=()=>Object.keys(e.live.seats).filter(a=>e.live.seats[a].role!=="gm"),r=()=>i().map(a=>({value:a,label:e.name(a)}));v({title:`A clue about ${k(n)}`,verb:"Tell it",draft:`clue ${t} ${s}`,fields:a=>[q("text","What they learn",{value:s}),dt(e,a),_e("audience","Who learns it",my),p(a.text("audience")==="seats",()=>$e("to","Seats",r())),p(o,()=>j(`${D(n)} is hidden. They will get its title and this clue, and nothing else.`))],send(a){let c=a.text("audience")==="seats"?a.all("to"):void 0;if(c?.length===0)throw new P({code:"malformed",message:"Tick the seats that learn it."});return e.send({type:"add_clue",page:t,text:a.text("text").replace(/\s*\n\s*/g," "),to:c})}})}function dy(){let e=getSelection();return[e?.anchorNode,e?.focusNode].some(n=>n?.parentElement?.closest(".hidden-words"))?String(e).trim():""}var pc=(e,t,n)=>C(n.map(({text:o,known_to:s})=>G(l`<bdi>${o}</bdi>`,s.length>0&&`Known only to ${qh(e,s)}`,p(e.directs,()=>u(["Tell",z(o)],()=>Uh(e,t,o),"small quiet")))),"untold");function hy(e,{tree:t,to:n,session:o,at:s,action:i}){let r=o?Fe(e.view,o).toLowerCase():Pn(s),a=n?`only to ${qh(e,n)}`:"to the table";return G(Xn(e,t),`Known ${a} since ${r}`,Ue(e,i))}function mc(e,t){let{clues:n,untold:o=[],secret_tree:s}=t,i=e.directs,r=()=>l`<span @mousedown=${Cn}
      >${u("Tell a clue",()=>Uh(e,t,dy()),"small quiet")}</span
    >`,a=[n.length?C(n.map(m=>hy(e,m)),"clues"):$("No clue has been told."),p(i&&s,()=>$("To tell words from the secret, select them first."))],c=()=>{let m=pc(e,t,o);return o.length>py?Z(T(o.length,"sentence"),m):m};return[p(n.length||e.isGm,()=>O("What is known",a,p(i,r))),p(o.length,()=>O("Still untold",c()))]}function Ko(e,t="",{title:n,situation:o,place:s,pictures:i=[]}={}){let r={name:"place",label:"Place",kind:"place",value:s,blank:"Nowhere in particular"};v({title:"Frame a scene",verb:"Open the scene",draft:t?`scene ${t}`:void 0,fields:a=>l`
      ${y("title","Title",{value:n,example:"The toll bridge at dusk"})}
      ${q("situation","Situation",{value:o,optional:!0,hint:"Where are we, and what is about to go wrong?"})}
      ${pt(e,a,r)}
      ${p(!(a.all("place")[0]??s),()=>y("new","A new place",{optional:!0,hint:"It gets a page, which starts hidden."}))}
      ${p(i.length,()=>Q("pictures",`Show its ${i.length>1?"pictures":"picture"} too`,{checked:!0}))}
      ${p(!t,()=>Lp(e,a))} ${$t("Ways to apply pressure",e.game.pressure)}
    `,async send(a){let[c,m,h]=[a.text("title"),a.optional("situation"),a.optional("new")?await Un(e,"place",a.text("new")):a.optional("place")],d=a.has("pictures")?i.map(({image:g="",alt:f})=>cc(g,f)):[];await e.send({type:"frame_scene",title:c,situation:m,place:h}),d.length&&await e.send({type:"narrate",text:d.join(`
`),format:"markdown"}),ve("story")}})}function Wh(e,t,n,o){v({title:n,verb:"Begin",fields:()=>l`${o?.()} ${y("title","Title",{optional:!0})}`,send:s=>e.send({type:t,title:s.optional("title")})})}function Fh(e){ce("End the session?","Any open scene ends with it. Next you can say what happened in each, and send the recap to the group.","End the session",async()=>{await e.send({type:"end_session"}),e.views.wrapUp(e,e.live.sessions)})}function Hh(e){ce("End the story?","Any open scene ends with it. The session goes on, and you can still frame epilogues.","End the story",()=>e.send({type:"end_story"}))}function dc(e,t){v({title:t?`${k(t.title)} enters`:"An NPC enters",verb:"Enter the scene",draft:`entrance ${t?.id??""}`,fields:n=>[t?qn(qe(e,t.id)):pt(e,n,{name:"npc",label:"Who",kind:"npc",blank:"Someone new"}),p(!t&&!n.text("npc"),()=>y("name","Name",{hint:"A new NPC gets a page, which starts hidden."})),q("entrance","The entrance",{optional:!0,hint:"What does everyone see first?"})],async send(n){let o=t?.id??n.optional("npc")??await Un(e,"npc",n.text("name"));await e.send({type:"enter_scene",character:o,entrance:n.optional("entrance")}),Ka()}})}function uy({id:e}){ge("box").set("voice",e),Ka(),Hn()}function Vh(e,t){if(!e.directs)return[];let{id:n,kind:o,title:s,framing:i}=t,{scene:r,present:a,boundaries:c}=e.view,m=c.includes("frame_scene");return[o==="npc"&&!!r&&!(n in a)&&{label:"Bring on",run:()=>dc(e,t)},o==="npc"&&{label:"Speak as",run:()=>uy(t)},o==="place"&&m&&{label:"Set a scene here",run:()=>Ko(e,n,{title:s,place:n})},i&&m&&{label:"Frame this scene",run:()=>Ko(e,n,i)}]}var Qi,Kh=e=>Ye(e).match(/[\p{L}\p{N}]+/gu)?.join(" ")??e.trim(),Yh=e=>Number(e.dataset.level??1/0);function fy(e){let o=[...(document.querySelector(".leaf")??document.querySelector(".panel-body"))?.querySelectorAll(":is([data-level], [data-block]):not(.embed *)")??[]],s;for(let i of e.split("#").filter(Boolean)){let r=o.findIndex(({dataset:m,textContent:h})=>i.startsWith("^")?m.block===i.slice(1):m.level&&Kh(h??"")===Kh(i));if(r<0)break;s=o[r];let a=Yh(s),c=o.findIndex((m,h)=>h>r&&Yh(m)<=a);o=o.slice(r+1,c<0?void 0:c)}return s?.matches(":not(:has(*))")&&!s.textContent?s.previousElementSibling:s}function zh(e,t){Qi=t?{page:e,section:t}:void 0}function Jh(e){if(Qi?.page!==e)return;let{section:t}=Qi;Qi=void 0,ue(()=>{let n=fy(t);if(n){for(let o of document.querySelectorAll("details"))o.open||=o.contains(n);n.setAttribute("tabindex","-1"),n.classList.add("landed"),n.scrollIntoView({block:"start"}),re(n)}})}var fn=(e,{kind:t,title:n,aliases:o,image:s,alt:i},r)=>l`
  <header class="page-head ${t}">
    ${p(s,a=>Ys(e,a,i??n))}
    <div>
      <h2 dir="auto">${n}</h2>
      ${p(o.length,()=>$(`Also called ${ae(o.map(k))}`))} ${r}
    </div>
  </header>
`;function Xi(e,{tree:t,secret_tree:n=[],may_edit:o}){let s={isResolved:!0,isMine:o};return l`
    ${p(t.length,()=>We(e,t,s))}
    ${p(n.length,()=>l`<div class="hidden-words">${ye()} ${We(e,n,s)}</div>`)}
  `}function hc(e,t,n){function o(i){let r=t.linked[i]??qe(e,i);return n.includes(i)||!!r&&!r.hidden}let s=t.hidden_titles.filter(i=>!n.includes(Dn(e,i)?.id??""));return l`
    ${lt(s)}
    <div class="preview" role="group" aria-label="What the table will see" tabindex="0">
      <div inert>
        ${fn(e,t)} ${We(e,t.tree,{isResolved:!0,isUnfolded:!0,leadsTo:o})}
      </div>
    </div>
  `}function Qh(e,t,n){let o=s=>l`
    ${hc(e,s,[s.id])}
    ${$(`It is shown as it is now, with a card in the timeline. Its earlier versions${s.secret_tree?" and its secrets":""} stay hidden.`)}
  `;v({title:"Show this to the table?",verb:"Show it",draft:!1,fields:()=>o(n()??t),send:()=>e.send({type:"show_page",page:t.id})})}var Xh=(e,{id:t,title:n})=>ce(`Hide ${D(n)}?`,"The players lose the page and its cards, in their audit too. Where it was used in play, the story keeps the name.","Hide it",()=>e.send({type:"hide_page",page:t}));function Zh(e,{id:t,title:n,backlinks:o,linked:s}){let i=ae(o.slice(0,3).map(r=>D(s[r].title)));v({title:`Discard ${D(n)}?`,verb:"Discard it",draft:!1,fields:()=>l`
      <p>
        It leaves every list, and no undo brings it back. The GMs’ audit keeps its words, and the story keeps the name.
      </p>
      ${p(i,()=>j(`Links to it, as in ${i}, will lead nowhere.`))}
    `,send(){let r=e.send({type:"discard_page",page:t});return no(a=>a.split(" ")[0]===t,()=>e.views.world()),r}})}var gy={image:"picture",alt:"picture\u2019s description"};function eu({version:e,by:t,command:n,changed:o,restores:s}){let i=k(t??"The host");return s?`${i} brought back version ${s}`:n==="show_page"||n==="reveal_note"?`${i} showed it`:e===1?`${i} ${n==="import_page"?"imported":"wrote"} it`:o.length?`${i} changed the ${ae(o.map(r=>gy[r]??r))}`:`${i} saved it`}function wy(e,t,{id:n,version:o,hidden:s,secret:i}){v({title:`Bring back version ${t.version}?`,verb:"Bring it back",draft:!1,fields:()=>l`
      <p>
        It becomes the newest version, and the others are kept.
        ${s?"":"The table sees it at once, all but any secret part."}
      </p>
      ${p(i&&i!==t.secret,()=>j(t.secret?"The secret part goes back to that version\u2019s too.":"That version had no secret part, so the page loses this one. Its versions keep it."))}
      ${p(!s,()=>lt(t.hidden_titles))}
    `,async send(){await e.send({type:"restore_page",page:n,version:o,to:t.version}),no(r=>r.startsWith(`${n} `),()=>e.views.page(e,n))}})}function $y(e,t,n,o){let s=Ke(e,"GET ./pages/{page}",{page:t,version:n.version});function i(a){let c=o(),m=c?.may_edit&&!e.perspective&&c.version!==a.version;return l`
      ${fn(e,a,$(l`${eu(n)}, ${Se(n.at)}`))}
      ${S(m?u("Bring this back",()=>wy(e,a,c),"small primary"):"",p(!e.perspective,()=>u("Correct or retract",()=>e.views.words(e,n.action),"small quiet")))}
      ${Xi(e,a)}
    `}let r=()=>`Version ${n.version}`;Qe({key:`${t} ${n.version}`,address:{page:t,version:n.version},label:r,title:r,body:()=>s(i)})}function tu(e,t,n){let o=je(async(r,a)=>(await e.read("GET ./pages/{page}/versions",{page:t,before:r?.version,limit:a})).versions,e,()=>e.viewpoint),s=(r,a)=>({label:l`Version ${r.version} ${p(!a,()=>X("Current"))}`,hint:l`${eu(r)}, ${Se(r.at)}`,run:()=>$y(e,t,r,n)}),i=()=>l`
    <header class="page-head"><h2 dir="auto">${n()?.title??"Page"}</h2></header>
    ${o(r=>l`<div class="hits">${he(r.map(s))}</div>`,"")}
  `;Qe({key:`${t} versions`,address:{page:t,show:"versions"},label:()=>"Versions",title:()=>"Versions",body:i})}var uc=(e,t)=>t.may_edit&&!e.perspective;function vy(e,{id:t,hidden:n,owner:o,behind:s}){let i=[n&&Ai(o?`Private: for ${o===e.me?"you":e.name(o)} and the GM`:"Hidden"),!n&&o&&X(`${t in e.view.characters?"Played by":"By"} ${e.name(o)}`),e.view.profiles[t]?.pronouns&&X(l`<bdi>${e.view.profiles[t].pronouns}</bdi>`),s&&Ai("The table has an older version"),t in e.view.present&&X("In the scene")].filter(Boolean);return p(i.length,()=>l`<p class="tags">${i}</p>`)}function yy(e,t,n){let{id:o,title:s,kind:i,hidden:r}=t,a=[{label:"Versions",hint:"Who changed what, and when.",run:()=>tu(e,o,n)},i==="npc"&&{label:"Appearances",hint:"To print or to copy.",run:()=>e.views.document(e,"Appearances","GET ./cast/{npc}",{npc:o})}],c=[!r&&{label:"Hide from the table",run:()=>Xh(e,t)},{label:"Discard",danger:!0,run:()=>Zh(e,t)}];ee(s,a,uc(e,t)&&i!=="character"?c:[])}function xy(e,t,n){let{id:o,hidden:s,behind:i,at_hand:r}=t,a=uc(e,t)&&e.acts&&(s||i)&&t.kind!=="character",c=t.framing?"small":"small primary",m=()=>e.send({type:"keep_at_hand",page:o,keep:!r});return l`
    <div class="page-controls">
      ${S(p(a,()=>u(i?"Show again":"Show",()=>Qh(e,t,n),c)),p(uc(e,t),()=>u("Edit",()=>e.views.editPage(e,o,n),"small")),ze(Vh(e,t)).map(({label:h,run:d})=>u(h,d,"small")),p(e.isGm,()=>u(r?"Put away":"Keep at hand",m,"small quiet")))}
      ${E("more","Options for this page",()=>yy(e,t,n))}
    </div>
  `}var ky=(e,{backlinks:t,linked:n})=>p(t.length,()=>O("Linked from",jt(e,t.map(o=>n[o])))),by=(e,{threads:t}={threads:[]})=>p(t.length,()=>O("Threads",Bt(e,t)));function Yo(e,t,n){let o=Ke(e,"GET ./pages/{page}",{page:t}),s=Hd(e,t),i=Ke(e,"GET ./pages/{page}/history",{page:t}),r=c=>l`
    ${fn(e,c,[vy(e,c),_h(e,c)])} ${xy(e,c,o.latest)}
    ${p(e.view.profiles[t]?.description,F)} ${Xi(e,c)}
    ${p(!c.text&&!c.secret&&!e.view.profiles[t]?.description,()=>$("Nothing is written here yet."))}
    ${mc(e,c)} ${rh(e,c)} ${by(e,i.latest())} ${ky(e,c)}
    ${s(i.latest())}
  `;function a(c){return Jh(t),c.version?r(c):[fn(e,c),mc(e,c)]}zh(t,n),Qe({key:n?`${t} #${n}`:t,address:{page:t,section:n},label:()=>p(o.latest(),({kind:c})=>st[c].one),title:()=>o.latest()?.title??"Page",body:()=>o(a)})}var fc=5,Zi=(e,{id:t,title:n})=>l`<bdi>${Ne(e,t,n)}</bdi>`,zo=(e,t,n)=>p(t.length,()=>O(e,C(t.map(n)))),Sy=(e,{session:t,scene:n,lines:o})=>O("Where things stopped",[$(nt(e.view,t,n.title)),p(n.summary,F),C(o.map(s=>G(xe(s),"",Ue(e,s.action))))]),Ty=(e,{id:t,name:n,quiet_for:o,action:s})=>G(Zi(e,{id:t,title:n}),o?`Quiet for ${T(o,"session")}`:"Active in the latest session",p(s,()=>Ue(e,s)));function Ay(e,{threads:t,asleep:n}){let o=t.slice(fc).sort((a,c)=>a.came_up.action-c.came_up.action),s=t.length+n,i=()=>S(u(`All open threads (${s})`,()=>e.views.threads(e),"small quiet")),r=s?[Bt(e,t.slice(0,fc)),i()]:$("No thread is open.");return[O("Oldest threads",r,Ii(e)),p(o.length,()=>O("Stalest of the rest",Bt(e,o.slice(0,fc))))]}var _y=(e,t)=>l`
  <h3>${Zi(e,t)}</h3>
  ${pc(e,t,t.untold)}
  ${p(t.count>t.untold.length,()=>$(`And ${t.count-t.untold.length} more on its page.`))}
`,Oy=(e,{lead:t,text:n,quote:o,action:s})=>G(l`<b><bdi>${t}</bdi>:</b> ${n}`,p(o,()=>l`<bdi>${o}</bdi>`),p(s,i=>Ue(e,i)));function Ey(e,t){let{stopped:n,characters:o,unmet:s,secrets:i,at_hand:r,scenes:a,parts:c}=t,m=Bi(e).sort((d,g)=>d.segments-d.filled-(g.segments-g.filled)),h=d=>G(Zi(e,d),"");return l`
    ${S(u("Prepare a scene",()=>e.views.newPage(e,{kind:"scene"}),"small"),u("Start a clock",()=>e.views.startClock(e),"small"),u("Print",()=>print(),"small"))}
    <div class="prep">
      ${p(n,d=>Sy(e,d))}
      ${zo("Spotlight",o,d=>Ty(e,d))} ${Ay(e,t)}
      ${p(m.length,()=>O("Clocks",ji(e,m)))}
      ${zo("Not met lately",s,d=>G(Zi(e,d),`Last met ${To(d.met.ago)}`,Ue(e,d.met.action)))}
      ${p(i.length,()=>O("Untold secrets",i.map(d=>_y(e,d))))}
      ${c.map(({heading:d,lines:g})=>zo(d,g,f=>Oy(e,f)))}
      ${e.game.prep?.(e,t)} ${zo("Prepared scenes",a,h)} ${zo("At hand",r,h)}
    </div>
  `}function Jo(e){let t=Ke(e,"GET ./prep");de({place:"prep"},{title:()=>"Prep",body:()=>e.isGm?t(o=>Ey(e,o)):$("Prep is for a GM, at the table as it is now."),isRoot:!0})}var My=[["brief","Brief"],["summary","Summary"],["full","Full"]];function Qo(e){let t=_(o=>Object.assign(e,{length:o})),n=My.map(([o,s])=>tt(s,o===e.length,()=>t(o)));return e.length?l`<div class="segments" role="group" aria-label="Length">${n}</div>`:""}var Cy=({title:e,width:t,height:n,line:o,rules:s,marks:i})=>l`
  <svg class="chart" viewBox="0 0 ${t} ${n}" role="img" aria-label=${e}>
    ${s.map(({y:r})=>Ge`<path d="M30 ${r}H${t-6}" />`)}
    ${s.map(({y:r,label:a})=>Ge`<text x="26" y=${r} dy="0.3em" text-anchor="end">${a}</text>`)}
    ${i.map(({x:r,label:a})=>Ge`<text x=${r} y=${n-4}>${a}</text>`)}
    <polyline points=${o} />
  </svg>
`,gc=e=>e.includes("\u2068")?"ltr":"auto",Xo=(e,t=e)=>l`<span class="words" dir=${gc(e)}>${t}</span>`,Ry=({lead:e,text:t,quote:n,coda:o},s,i)=>l`
  <p dir=${e?"ltr":gc(t)}>
    ${e?l`<b>${Xo(e)}:</b> ${Xo(t,i(t))}`:l`<span class="words">${i(t)}</span>`}
    ${s}
  </p>
  ${p(n,r=>l`<blockquote class="words" dir="auto">${i(r)}</blockquote>`)}
  ${p(o,r=>l`<p>${Xo(r)}</p>`)}
`;function nu(e,t){let{note:n,pinned:o,action:s}=t,i=l`
    ${p(n,h=>l`<small>(${Xo(h)})</small>`)} ${p(o,()=>X("Pinned"))}
    ${p(s,h=>Ue(e,h))}
  `,{image:r,lead:a,tree:c}=t,m=p(r,({id:h,alt:d})=>l`<div class="portrait">${Ve(e,h,d)}</div>`);return c?l`
    ${m} ${p(a,h=>l`<p dir="ltr"><b>${Xo(h)}:</b></p>`)}
    ${We(e,c,{action:s})}
    <p>${i}</p>
  `:[m,Ry(t,i,h=>mt(e,s,h))]}function Py(e,{layout:t,passages:n}){let o=i=>l`<div class="passage ${i.tone??""}">${nu(e,i)}</div>`,s=i=>l`
    <dt>${i.lead}</dt>
    <dd>${nu(e,{...i,lead:void 0})}</dd>
  `;return t==="prose"?n.map(o):t==="facts"?l`<dl>${n.map(s)}</dl>`:l`
    <ul>
      ${n.map(i=>l`<li>${o(i)}</li>`)}
    </ul>
  `}function Iy(e,t,n){let{kind:o,heading:s,level:i,chart:r,passages:a}=t;return l`
    <div class="part ${o}-part">
      ${p(s,()=>i===2?l`<h4>${s}</h4>`:l`<h5>${s}</h5>`)}
      ${p(r,Cy)} ${p(a.length,()=>Py(e,t))}
      ${p(o==="unsummed"&&e.writes?n:0,c=>u("Sum up now",()=>e.views.wrapUp(e,c),"small"))}
    </div>
  `}var ou=(e,{title:t,subtitle:n,at:o,session:s,sections:i})=>l`
  <article class="document" tabindex="0" aria-label=${t}>
    <div class="title-page">
      <h3 dir=${gc(t)}>${t}</h3>
      <p class="hint">${n}${p(o,r=>l` · ${Se(r)}`)}</p>
    </div>
    ${i.map(r=>Iy(e,r,s))}
  </article>
`;var su=(e,{route:t,params:n})=>e.read(t,{...n,format:"discord"});function Ny(e,{route:t,params:n}){let o={...n},s=M(()=>su(e,{route:t,params:o}),e,()=>o.length),i=(a,c,{length:m})=>l`
    <li class="tile">
      ${F(a,"excerpt")}
      <div class="buttons end">
        ${u(m>1?`Copy part ${c+1} of ${m}`:"Copy the message",()=>Me(a),"small")}
      </div>
    </li>
  `,r=({parts:a})=>[$(`It takes ${T(a.length,"message")}, and pings nobody.`),Et(a.map(i))];L("For Discord",()=>[Qo(o),s(r)])}function iu(e,{route:t,params:n}){let o=s=>()=>e.api.download(t,{...e.viewpoint,...n,format:s,download:!0});return[{label:"HTML",hint:"One file that reads offline, and prints well.",run:o("html")},{label:"Markdown",run:o("md")}]}function ru(e,t){let n=()=>[$("Every session, at the length that you choose, with the cast, the pages shown and each character\u2019s arc."),Qo(t),he(iu(e,{route:"GET ./book",params:t}))];L(t.edition==="gm"?"The book, with your secrets":"The whole book",n,"menu")}function wc(e,t,n){async function o(){let r=t(),[a,{parts:c}]=await Promise.all([e.read(r.route,{...r.params,format:"json"}),su(e,r)]);return{asked:r,document:a,forChat:c.join(`

`)}}function s({asked:r,document:a,forChat:c}){return[S(u("Copy",()=>Me(c),"small primary"),u("For Discord",()=>Ny(e,r),"small"),u("Download",()=>ee("Download",iu(e,r)),"small"),n?.(a)),ou(e,a)]}let i=M(o,e,t);return()=>i(s)}function au(e,t,n,o){de({place:"story",show:"document",of:t},{title:()=>t,body:wc(e,()=>({route:n,params:o}))})}var Ly=e=>Array.from({length:e},(t,n)=>e-n);function jy(e){let{sessions:t,session:n,story:o}=e,s=new Map;for(let{value:i,label:r}of Rn(e))s.set(`session ${i}`,{label:r,route:"GET ./recap",params:{session:i}});t>(n?1:0)&&s.set("previously",{label:"Previously on\u2026",route:"GET ./recap/previously",params:{}}),s.set("since",{label:"Since you last played",route:"GET ./recap/since",params:{}});for(let i of Ly(o.number))s.set(`story ${i}`,{label:`All of story ${i}`,route:"GET ./recap/story",params:{story:i}});return s}function By(e,t,n){let o=M(()=>e.read("GET ./recap/edits",{session:t}),e),s=()=>o.latest()?.attendance??n.attendance??[],i=a=>a in e.live.seats,r=()=>Object.keys(e.live.seats).map(a=>({value:a,label:e.name(a)}));v({title:"Edit the recap",verb:"Save",draft:`recap ${t}`,original(){let a=o.latest();return a&&{version:a.version,title:a.title,foreword:a.foreword,attendance:s().filter(i)}},fields:()=>l`
      ${y("title","A new title",{optional:!0})} ${q("foreword","Foreword",{optional:!0})}
      ${$e("attendance","Who was there",r())}
      ${$("To pin a moment or leave one out, follow its arrow to the timeline, and use that entry\u2019s menu.")}
    `,send(a){let c=s().filter(m=>!i(m));return e.send({type:"edit_recap",session:t,version:a.version,title:a.changed("title"),foreword:a.changed("foreword"),attendance:a.isChanged("attendance")?[...a.all("attendance"),...c]:void 0})}})}function er(e,t=`session ${e.view.sessions}`){let n=()=>({place:"story",show:"recap",of:t}),o=()=>"Recaps";if(!e.view.sessions)return de(n(),{title:o,body:()=>$("There will be one as soon as a session has begun.")});let s=jy(e.view);s.has(t)||(t=`session ${e.view.sessions}`);let i={edition:"table",length:"summary"},r=()=>t!=="previously";function a(){let{route:g,params:f}=s.get(t);return{route:g,params:{...f,...i,length:r()?i.length:void 0}}}let c=_(({target:g})=>{g.name==="scope"?t=g.value:i.edition=g.checked?"gm":"table",de(n(),d,{replace:!0,keepFocus:!0})}),m=wc(e,a,g=>{let f=e.role!=="spectator"&&t.startsWith("session")&&g.session;return[f?u("Wrap up",()=>e.views.wrapUp(e,f),"small"):"",f&&e.isGm?u("Edit",()=>By(e,f,g),"small"):"",u("The whole book",()=>ru(e,{...i}),"small quiet")]}),h=()=>[...s].map(([g,{label:f}])=>({value:g,label:f,checked:g===t})),d={title:o,body:()=>l`
      <div class="recap-choices" @change=${c}>
        ${H("scope","Recap of",h())} ${p(r(),()=>Qo(i))}
        ${p(e.isGm,()=>Q("edition","With the GM\u2019s secrets",{checked:i.edition==="gm"}))}
      </div>
      ${m()}
    `};return de(n(),d)}var Gy=3,Dy=(e,{action:t,title:n,summary:o})=>l`
  <li>
    <h5 dir="auto">${n}</h5>
    ${o?F(o):$("Nobody has summed it up.")}
    <div class="buttons flush">
      ${u(["Read it as played",z(n)],()=>e.views.moment(e,t),"small quiet")}
      ${p(!e.perspective?.seat,()=>u(["See the table then",z(n)],()=>e.views.travel(e,t),"small quiet"))}
    </div>
  </li>
`;function qy(e,{number:t,title:n,at:o,scenes:s},i){let r=e.writes&&s.some(({summary:c})=>!c),a=()=>S(u(["Recap",z(n)],()=>e.views.recaps(e,`session ${t}`),"small"),p(r,()=>u(["Wrap up",z(n)],()=>e.views.wrapUp(e,t),"small")));return l`
    <details class="session" ?open=${i}>
      <summary>
        <h4>${n}</h4>
        <small>${Pn(o)}</small>
      </summary>
      ${p(!e.perspective?.seat,a)}
      <ol>
        ${s.map(c=>Dy(e,c))}
      </ol>
    </details>
  `}var Uy=e=>S(u("Recaps",()=>e.views.recaps(e),"small primary"),u("Open threads",()=>e.views.threads(e),"small"),u("Time travel",()=>e.views.travel(e),"small"),u("Audit",()=>e.views.audit(e),"small"));function ro(e){let t=je(async(s,i)=>s?.number===1?[]:(await e.api.json("GET ./contents",{at:e.viewpoint.at,before:s?.number,limit:i})).sessions,e,()=>e.viewpoint),n=s=>te(s,({number:i})=>i,(i,r)=>[p(i.story!==s[r-1]?.story,()=>l`<h3>${i.story}</h3>`),qy(e,i,r<Gy)]);de({place:"story"},{title:()=>"The story so far",body:()=>l`
    ${p(!e.perspective?.seat,()=>Uy(e))}
    <div class="contents">${t(n,"Each session will be listed here, with its scenes.")}</div>
  `,isRoot:!0})}var tr=(e,t)=>`${t.replace(/\/$/,"")}/${le({campaign:e.id,key:e.api.key})}`;function cu(e){U(e.kept("link unseen"),void 0),In(e.api,"Your own link",tr(e,e.base),"Keep it, as a bookmark or in a message to yourself. It opens your seat on another device, or at a new address. Whoever has it can act as you.")}function lu(e){v({title:"Has the table moved?",verb:"Go there",draft:!1,fields:()=>l`
      <p>Your link goes with you, so give only an address that came from your GM. What you have not sent stays here.</p>
      ${y("address","The new address",{example:"https://\u2026"})}
    `,send(t){let[n]=t.text("address").match(/https?:\/\/[^\s#?<>"“”()]*[\p{L}\p{N}/\]]/iu)??[];if(!(n&&URL.canParse(n)))throw new P({code:"malformed",message:"An address starts with https:// or http://."});location.assign(tr(e,n))}})}var pu=e=>JSON.stringify({mcpServers:{storyfold:{command:"storyfold",args:["mcp",e]}}},null,2);function mu(e){let t=!1,n=_(()=>{t=!t}),o=()=>tr(e,e.base);L("Connect an assistant",()=>l`
      <p>
        An assistant that uses the Model Context Protocol (MCP) can read the campaign and propose drafts, which appear
        here. It reads what the players may, and your transcripts.
      </p>
      <p>
        On the assistant’s computer, run <code>pip install '.[mcp]'</code> in Storyfold’s folder. Put these lines in the
        assistant’s settings, then ask it to sum up the session.
      </p>
      <pre class="verbatim" tabindex="0" role="group" aria-label="The settings">
${pu(t?o():"YOUR LINK")}</pre>
      ${S(u("Copy with my link",()=>Me(pu(o())),"primary"),u(t?"Hide my link":"Show my link",n,"quiet"))}
      ${j("Whoever has your link can act as you. Put it in the settings, and never in a chat.")}
      ${$(l`With <code>"--gm"</code> after the link, it reads your secrets too, and cannot propose drafts.`)}
    `)}function du(e,{session:t,attendance:n}){if(!n||n.confirmed)return"";let o=Object.entries(e.live.seats).map(([i,{role:r}])=>({value:i,role:r,label:e.name(i),checked:n.seats.includes(i)})).filter(({role:i,checked:r})=>r||i!=="spectator"),s=n.seats.filter(i=>!(i in e.live.seats));return V({title:"Who was there?",draft:`attendance ${t}`,look:"tile attendance",send:i=>e.send({type:"edit_recap",session:t,attendance:[...i.all("seats"),...s]})},[$e("seats","Who was there?",o),S(J("That is who was there","small"))])}function hu({table:e,chosen:t},n){let o=M(()=>e.read("GET ./source/chat",{session:n}),e.following(()=>0)),s=e.kept("copied",String(n)),i=()=>K(s,void 0),r=new Set;function a({parts:c,transcript:m,seq:h}){function d(g,f){let w=c[1]?`part ${f+1} of ${c.length}`:"the text";function x(){return U(s,f?Math.min(i()??h,h):h),r.add(g),I(),Me(g)}return G(Z(`Read ${w}`,l`<pre class="verbatim" tabindex="0" role="group" aria-label=${w}>${g}</pre>`),p(r.has(g),()=>"Copied"),u(`Copy ${w}`,x,"small"))}return l`
      <p>
        You are copying instructions for the model, and this session as the players may read it: no secrets, hidden
        pages or chat.
        ${m?l`<b>The transcript is in it:</b> all that was said aloud, table talk included.`:"No transcript is in it."}
        Whoever runs the chat can read what you paste there.
      </p>
      ${p(c[1],()=>$(`It takes ${c.length} messages. Send them in order, in one chat.`))}
      ${C(c.map(d),"to-copy")}
    `}v({title:"Draft in a chat window",verb:"Make drafts",draft:`chat's answer ${n}`,fields:()=>[o(a),q("text","The chat\u2019s answer",{hint:"Paste all of it. You will check each sentence next."})],async send(c){let{drafts:m}=await e.api.json("POST ./drafts",{session:n},{text:c.text("text"),seen:i()});for(let{scene:h,draft:d}of m)t.set(h,it(h,d));oe(`${T(m.length,"draft")} to check.`)}})}function uu({table:e,fetched:t},n){let o=M(()=>e.read("GET ./names",{session:n}),e.following(()=>[e.pageChanges,t.latest()?.transcript]));async function s(a,c){await Un(e,a,c),oe(`${D(c)} has a page, which is hidden until you show it.`)}let i=({name:a,text:c})=>G(l`<b><bdi>${a}</bdi></b>`,l`<bdi>${c}</bdi>`,u(["Make an NPC",z(a)],()=>s("npc",a),"small"),u(["Make a place",z(a)],()=>s("place",a),"small quiet")),r=({names:a})=>p(a.length,()=>l`
        <section class="tile new-names" aria-label="New names" tabindex="-1">
          <h3>New names</h3>
          ${$("Each can have a hidden page, which lists the scenes that name it.")}
          ${C(te(a,({name:c})=>c,i))}
        </section>
      `);return()=>o(r)}function $c(e,t,n){let o=()=>n()?.rolls.find(s=>s.action===t);v({title:"Narrate the roll",verb:"Add to the recap",draft:`late narration ${t}`,original(){let s=o();return s&&{version:s.version,text:s.narration}},fields:()=>[p(o()?.text,F),q("text","How did it go?",{hint:"The recap tells it with the roll. No dice or rules are affected."})],send:s=>e.send({type:"add_narration",action:t,text:s.text("text"),version:s.version})})}function fu(e,t){let{action:n,kind:o,dice:s,subject:i}=t(),r=M(()=>e.read("GET ./wrap-up",{scene:n}),e),a=()=>r.latest()?.scenes[0];return()=>{if(e.role==="spectator"||t().undone)return[];let c=s&&!Object.values(e.view.waiting).some(m=>m.subject===i);return[(o==="frame_scene"||o==="end_scene")&&{label:"Say what happened",hint:"The scene\u2019s summary, for the recap.",run:()=>e.views.sceneSummary(e,n)},c&&a()?.rolls.some(m=>m.action===n)&&{label:"Narrate it for the recap",run:()=>$c(e,n,a)}]}}var gu=[["weightiest","The weightiest lines"],["changes","Where the scene seems to change"],["ending","How it ended"]],vc=({notes:e})=>gu.some(([t])=>e?.[t].length);function wu(e,t){let{notes:n}=t;if(!n||!vc(t))return"";let o=({text:s})=>G(F(s),"",E("plus",`Add to the summary: ${s}`,()=>{e.append(t.scene,s,n.basis),Mt("Added.")}));return l`
    <div class="said">
      <p class="label">What was said</p>
      <div role="group" aria-label="What was said in ${t.title}" tabindex="0">
        ${gu.map(([s,i])=>p(n[s].length,()=>[l`<h4>${i}</h4>`,C(n[s].map(o))]))}
      </div>
    </div>
  `}var Zo=e=>ae(e.map(D)),es=(e,t)=>t.filter(n=>e.toLowerCase().includes(n.toLowerCase())),$u=e=>`publish ${e}`,nr=e=>p(e.length,()=>Q($u(e),`Let the players read ${Zo(e)}`));function or(e,t){let n=`This would tell the players ${Zo(t)}. Tick the box, or take that out.`;if(t.length&&!e.has($u(t)))throw new P({code:"malformed",message:n})}var Wy={assistant:"An assistant drafted this",paste:"This was pasted from a chat",writer:"The writer drafted this"},Fy=["Keep","Change","Drop"];function Hy(e,t,n){let o=e.optional(`choice ${n}`)??(t.secret.length?"Drop":"Keep"),s=t.text.trimEnd(),i=(o==="Change"?e.all(`sentence ${n}`)[0]?.trim():void 0)??s;return{number:n,choice:o,given:s,text:i,space:t.text.slice(s.length),cites:t.cites,secret:es(i,t.secret),unsupported:es(i,t.unsupported)}}function Vy({cites:e,unsupported:t,secret:n}){let o=t.filter(i=>!n.includes(i)),s=[n.length&&`Known only from your secrets: ${Zo(n)}.`,e.length?o.length&&`Not in its lines, so perhaps made up: ${Zo(o)}.`:"It cites no line."].filter(Boolean);return p(s.length,()=>j(s.join(" ")))}function Ky({table:e,fetched:t},{line:n,text:o,action:s}){let i=t.latest()?.session??0,r=()=>e.views.transcript(e,i,n);return G(F(o),"",s?Ue(e,s):E("source","Show in the transcript",r))}function Yy(e,{source:t},n,o){let{number:s,choice:i,given:r,cites:a}=o,c=`sentence ${s}`,m=_(d=>{n.set(`choice ${s}`,d),n.isUnsaved=!0;let g=`[data-draft="${CSS.escape(n.name)}"] [name="${c}"]`;ue(()=>re([...document.querySelectorAll(g)].at(-1)))}),h=t.filter(({line:d})=>a.includes(d)).map(d=>Ky(e,d));return l`
    <li class=${i==="Drop"?"dropped":""}>
      <div class="claim">
        ${i==="Change"?q(c,`Sentence ${s}`,{value:r}):F(r)}
        ${Vy(o)}
        ${p(h.length,()=>Z([T(h.length,"line"),z(`that sentence ${s} cites`)],C(h)))}
      </div>
      <div class="segments" role="group" aria-label="What to do with sentence ${s}">
        ${Fy.map(d=>tt(d,d===i,()=>m(d)))}
      </div>
    </li>
  `}function vu(e,t,n,o){let{table:s}=e,i=n.sentences.map((g,f)=>Hy(o,g,f+1)),r=i.filter(({choice:g})=>g!=="Drop"),a=r.map(({text:g,space:f})=>g+f).join("").trim(),c=[...new Set(r.flatMap(({secret:g})=>g))];o.words.length&&Object.assign(o.values,{text:[a],secret:c,basis:[JSON.stringify(n.basis)]});function m(g){return or(g,c),e.accept(t,a,n.basis,g.version)}async function h(){await s.send({type:"drop_draft",draft:n.draft}),o.discard()}let d=r.length<i.length?`Accept ${r.length} of ${i.length}`:"Accept all";return V({title:`What happened in ${D(t.title)}`,draft:o.name,isPartial:!0,original:()=>({version:t.version}),send:m},l`
      ${$(`${Wy[n.origin]}${t.summary?", to replace the summary":""}. Check who did what. The recap will say that a model drafted it.`)}
      <ol class="claims">
        ${i.map(g=>Yy(e,n,o,g))}
      </ol>
      ${dt(s,o)} ${nr(c)}
      <div class="buttons">
        ${p(r.length,()=>J([d,z(t.title)],"small primary"))}
        ${u(["Drop the draft",z(t.title)],h,"small quiet")}
      </div>
    `)}var bt=({summary:e})=>!!e&&!e.withheld,yu=({draft:e})=>e.isTouched||e.isBusy,gn=class{chosen=new Map;#e=new Map;#o=new Map;constructor(t,n){this.table=t,this.fetched=M(()=>t.read("GET ./wrap-up",n),t)}view(t){return this.fetched(({scenes:n})=>t(n.map(o=>this.#n(o))))}find(t){return this.fetched.latest()?.scenes.find(({scene:n})=>n===t)}offers({scene:t,summary:n,drafts:o}){let s=r=>ge(it(t,r)),i=o.map(r=>({origin:r.origin,draft:s(r.draft),proposed:r}));(n?.text||s("summary").isTouched)&&i.push({origin:"summary",draft:s("summary"),text:n?.text,basis:n?.basis}),i.push({origin:"own",draft:s("own")});for(let r of kr(it(t,"")))r.words.length&&!i.some(a=>a.draft===r)&&i.push({origin:"changed",draft:r});return i}current(t,n=this.offers(t)){let o=i=>n.find(({draft:r})=>r.name===i.get(t.scene)),s=o(this.chosen)??n.find(yu)??o(this.#e)??n.find(({proposed:i})=>i||!bt(t));return s?.proposed&&this.#e.set(t.scene,s.draft.name),s}async accept(t,n,o,s){t.notes&&Ad(n,t.notes)&&(o=La(o,t.notes.basis));let{action:i}=await this.table.send({type:"summarise_scene",scene:t.scene,text:n,basis:o,version:s}),r=this.table.name(this.table.seat),a={text:n,by:r,basis:{drew_on:[],seen:i,model:!1,...o}};this.#o.set(t.scene,{...t,version:i,summary:a,drafts:[],notes:void 0}),this.putAway(t)}putAway({scene:t}){for(let n of kr(it(t,"")))n.discard();this.chosen.delete(t),I()}append(t,n,o){let s=this.find(t);if(!s)return;let i=this.offers(s).filter(({proposed:m})=>!m),r=this.current(s,i)??i[0],{draft:a}=r;yc(r);let c=`${a.text("text")} ${n}`.trim();a.words=[{name:"text",value:c,label:"What happened?"}],a.set("text",c),a.set("basis",JSON.stringify(La(mn(a),o))),this.chosen.set(t,a.name),I()}#n(t){let n=this.#o.get(t.scene);return n&&n.version>t.version?n:t}};function yc(e){yu(e)||(e.draft.values={text:[e.text??""],basis:[JSON.stringify(e.basis??null)]})}var zy={summary:"As it was",assistant:"By an assistant",paste:"From a chat",writer:"By the writer",changed:"As I changed it",own:"My own words"},Jy={retracted:"words that have since been retracted",struck:"play that has since been undone",left_out:"a moment that has since been left out of the recap",hidden:"a page that has since been hidden"},xu=({scene:e})=>`scene-${e}`;function Qy(e,t,n){yc(n);let{origin:o,draft:s,text:i}=n,a=o==="summary"&&!bt(t)?"Confirm":"Save",c=es(s.text("text"),s.all("secret")),m=()=>e.putAway(t),h=_(()=>s.discard());return V({title:`What happened in ${D(t.title)}`,draft:s.name,look:vc(t)?"beside":"",original:()=>({version:t.version,text:t.summary?.text}),send(d){return or(d,c),e.accept(t,d.text("text"),mn(s),d.version)}},l`
      <div class="writing">
        ${q("text","What happened?",{value:i,example:"Who did what, what it cost, and what is left open."})}
        ${dt(e.table,s)} ${nr(c)}
        ${p(mn(s)?.model,()=>$("The recap will say that a model drafted this."))}
        <div class="buttons">
          ${J([a,z(t.title)],"small primary")}
          ${bt(t)?u("Cancel",m,"small quiet"):p((i||o==="changed")&&s.isTouched,()=>u("Discard my changes",h,"small quiet"))}
        </div>
      </div>
      ${wu(e,t)}
    `)}function Xy(e,t,{text:n,by:o,basis:s}){let i=_(()=>{e.chosen.set(t.scene,it(t.scene,"summary")),ue(()=>re([...document.querySelectorAll(`#${xu(t)} textarea`)].at(-1)))});return l`
    ${F(Sd(e.table,n??""),"standing")}
    <div class="buttons">
      <small class="spacer">By <bdi>${o}</bdi> ${p(s.model,()=>X("Drafted by a model"))}</small>
      ${u(["Improve",z(t.title)],i,"small quiet")}
    </div>
  `}var Zy=({withheld:e,by:t,text:n})=>p(e,o=>j(`${k(t)}\u2019s summary is withheld, because it drew on ${Jy[o]}. ${n?"Check that it is still true and fit to show.":"Its author or a GM can confirm it, or you can replace it."}`));function ex(e,{rolls:t},n){let o=({action:r,text:a,narration:c})=>G(a,p(c,()=>l`<bdi class="words">${c}</bdi>`),u([c?"Improve":"Narrate",z(a)],()=>$c(e,r,n),"small quiet")),s=t.filter(({narration:r})=>!r).length,i=s?`${T(s,"roll")} with no narration`:`${T(t.length,"roll")} narrated later`;return p(t.length,()=>Z(i,C(t.map(o))))}function xc(e,t,n){let o=t.offers(n),s=t.current(n,o);function i(a){let c=o.filter(({origin:h})=>h===a.origin).reverse(),m=`${zy[a.origin]}${c[1]?` (${c.indexOf(a)+1})`:""}`;return tt(m,a===s,_(()=>t.chosen.set(n.scene,a.draft.name)))}let r=()=>l`<div class="segments" role="group" aria-label="Start from">${o.map(i)}</div>`;return l`
    <section id=${xu(n)} class="tile scene-summary" aria-label=${n.title} tabindex="-1">
      <div class="scene-head">
        <h3 dir="auto">${n.title}</h3>
        ${p(s&&o.length>1,r)}
      </div>
      ${p(n.summary,Zy)}
      ${p(bt(n)&&(!s||s.proposed)&&n.summary,a=>a&&Xy(t,n,a))}
      ${te(s?[s]:[],({draft:a})=>a.name,a=>a.proposed?vu(t,n,a.proposed,a.draft):Qy(t,n,a))}
      ${ex(e,n,()=>t.find(n.scene))}
    </section>
  `}var tx=1;function nx(e){let[t,n]=[Math.floor(e/60)%60,Math.floor(e)%60].map(o=>String(o).padStart(2,"0"));return`${Math.floor(e/3600)}:${t}:${n}`}function kc(e,t,n,o=0){let s={q:"",scene:"",after:Math.max(0,o-tx-1)};async function i(f,w){let x={session:n,q:s.q,scene:s.scene||void 0,after:f?.index??s.after,limit:w};return(await e.read("GET ./transcript",x)).lines}let r=je(i,e,()=>s),a=({seat:f,speaker:w})=>f&&e.live.seats[f]?.name||w;function c({action:f,scenes:w,guessed:x},b){let{index:N,text:A,seconds:R=0,scene:B}=b,we=a(b),ke=({scene:Re,title:Dt})=>({label:`Add to the summary of ${D(Dt)}`,run(){t.append(Re,we?`${we}: \u201C${A}\u201D`:A,{drew_on:[f],seen:e.seq}),oe("Added. It is not in the recap until you accept it.")}}),Oe=({scene:Re,title:Dt,marked:po})=>({label:po===N?`Take away the mark of ${D(Dt)}`:`${D(Dt)} began here`,run:()=>e.send({type:"mark_scene_start",scene:Re,line:po===N?void 0:N})}),ne=Re=>({label:`${D(Re.title)} began here`,run:()=>e.send({type:"set_transcript_offset",session:n,offset:Math.ceil(Re.seconds-R)})}),ut=!x&&{label:"Set the offset from this line",run:()=>ee("Move every scene, so that\u2026",w.map(ne))},Ae=w.filter(({scene:Re})=>Re===(B??w[0].scene));ee("This line",Ae.map(ke),w.map(Oe),[ut])}function m(f,w,x){let b=f.scenes.find(({scene:B})=>B===w.scene),N=f.guessed&&b&&!b.marked&&b!==f.scenes[0],A=b?.marked?" (marked)":N?" (a guess)":"",R=a(w);return l`
      <li aria-current=${w.index===o}>
        ${p(!x||x.scene!==w.scene,()=>l`<h3><bdi>${b?.title??"Before the first scene"}</bdi>${A}</h3>`)}
        <small>${w.seconds===void 0?"":nx(w.seconds)}</small>
        <p>${p(R,()=>l`<b><bdi>${R}</bdi>:</b>`)} <bdi class="words">${w.text}</bdi></p>
        ${p(f.scenes.length,()=>E("more","Options for this line",()=>c(f,w)))}
      </li>
    `}let h=_(({target:f})=>Object.assign(s,{[f.name]:f.value,after:0})),d=_(()=>Object.assign(s,{after:0}));function g(){let f=t.fetched.latest()?.transcript;if(!f)return t.fetched(()=>$("This session has no transcript now."));let w=f.scenes.map(({scene:x,title:b})=>({value:String(x),label:b}));return l`
      <div class="recap-choices" @input=${h}>
        <label class="field"
          ><span class="name">Search what was said</span><input type="search" name="q" dir="auto"
        /></label>
        ${H("scene","In",[{value:"",label:"All scenes"},...w])}
      </div>
      ${p(s.after,()=>S(u("From the beginning",d,"small quiet")))}
      ${r(x=>l`<ul class="spoken">
            ${x.map((b,N)=>m(f,b,x[N-1]))}
          </ul>`,"No line matches.")}
    `}L(`Transcript of ${Fe(e.view,n).toLowerCase()}`,g,"wide")}var ku=(e,t,n)=>kc(e,new gn(e,{session:t}),t,n);var bc="-",Su=({seat:e})=>e===void 0;function bu(e,t){v({title:"Attach a transcript",verb:"Attach",draft:!1,fields:()=>[at("file","The transcript",{hint:"WebVTT, SRT or plain text, as Zoom, Teams, Meet, Otter, YouTube, Craig and Whisper write them."}),$("Only GMs can read it. The players see just what you put into the recap.")],async send(n){let o=await e.api.json("POST ./transcript",{session:t},n.file("file"));o.speakers.some(Su)&&setTimeout(()=>Tu(e,o))}})}function Tu(e,{speakers:t}){function n({speaker:o,lines:s,seat:i},r){let a=Object.keys(e.live.seats).map(m=>({value:m,label:e.name(m)})),c=[...i===void 0?[{value:"",label:"Not matched"}]:[],...a,{value:bc,label:"Not at the table: leave out of drafts"}];return H(`speaker ${r}`,`${k(o)} (${T(s,"line")})`,c.map(m=>({...m,checked:m.value===(i===null?bc:i)})))}v({title:"Who is speaking?",verb:"Save",draft:!1,fields:()=>[$("This holds for every session, so you need do it only once."),t.map(n)],send(o){let s=t.flatMap(({speaker:i},r)=>{let a=o.optional(`speaker ${r}`);return a?[{speaker:i,seat:a===bc?void 0:a}]:[]});return s.length&&e.send({type:"match_speakers",speakers:s})}})}function ox(e,t,{offset:n}){v({title:"Set the offset",verb:"Save",draft:!1,fields:()=>[pe("offset","Seconds from the session\u2019s start to the recording\u2019s",{value:String(n),hint:"If the recording began ten minutes before the session, that is -600."}),$("Or find the line at which a scene began, and use its menu.")],send:o=>e.send({type:"set_transcript_offset",session:t,offset:o.number("offset")})})}var sx=(e,{action:t})=>ce("Remove the transcript?","It is retracted, so only a GM\u2019s full archive keeps it. Summaries that drew on it are withheld until they are confirmed.","Remove",()=>e.send({type:"retract",action:t}));function ix({timed:e,guessed:t,speakers:n,scenes:o}){let s=n.filter(Su).length,i=o.filter(({lines:r})=>!r).length;return s?`${T(s,"speaker is","speakers are")} not matched to a seat.`:t&&o.slice(1).some(({marked:r})=>!r)?`${e?"The scenes were framed afterwards":"It has no times"}, so where each scene begins is a guess. Read it, and mark their first lines.`:i?`${T(i,"scene has","scenes have")} no lines. Read it, and say where they began.`:"Only GMs can read it."}function Au(e,t,{session:n,transcript:o}){if(!o){let i=u("Attach a transcript",()=>bu(e,n),"small");return G("Did you play by voice?","Notes and drafts can be made from what was said.",i)}let s=()=>ee("The transcript",[o.speakers.length>0&&{label:"Match speakers to seats",run:()=>Tu(e,o)},o.timed&&{label:"Set the offset",run:()=>ox(e,n,o)},{label:"Attach another instead",run:()=>bu(e,n)},{label:"Remove it",danger:!0,run:()=>sx(e,o)}]);return G(`A transcript of ${T(o.lines,"line")}`,ix(o),u("Read and search",()=>kc(e,t,n),"small"),u("Adjust",s,"small quiet"))}var rx="The connection was lost before the writer had finished.",ts,sr="";async function ax({api:e},{session:t,scenes:n},o){ts=new AbortController;let{signal:s}=ts;function i({progress:r}){let a=n.find(({scene:c})=>c===r?.scene)?.title;return r&&{...r,doing:`The writer is reading ${D(a??"")}`}}try{let r=await e.lines("POST ./wrap-up/drafts",{session:t},o,s,i),a=o.scenes.length-r.filter(({draft:c})=>c).length;sr=r.at(-1)?.finished?a?`${T(a,"scene")} had nothing for the writer to read.`:"":rx}catch(r){sr=s.aborted?"":r.message}finally{ts=void 0,I()}}function cx(e,t,{origin:n,model:o},s){let i=s.map(({scene:r,title:a,drafts:c})=>({value:String(r),label:k(a),checked:!c.some(({origin:m})=>m==="writer")}));v({title:"Ask the writer",verb:"Send",draft:!1,fields:()=>l`
      <p>
        The words of these scenes will go to
        <b>${n}</b>${p(o,()=>l`, for the model ${D(o)}`)}. It gets only what the players may
        see in a recap: no secrets, hidden pages or chat.
      </p>
      ${$e("scenes","Scenes",i)}
      ${p(t.transcript,()=>Q("transcript","Send the transcript too",{hint:"That is everything that was said, table talk included."}))}
      ${$("Nothing goes into the recap until you accept it.")}
    `,send(r){let a={scenes:r.all("scenes").map(Number),transcript:r.has("transcript")};if(!a.scenes.length)throw new P({code:"malformed",message:"Choose at least one scene."});ax(e,t,a)}})}function _u(e,t,n){let{writer:o}=t;return ts?G("The writer is drafting\u2026","Each draft appears as it is made.",u("Cancel",()=>ts?.abort(),"small")):!o||!n.length?"":G("This server\u2019s writer can draft these",sr?l`<span class="problem" role="alert">${sr}</span>`:`The words would go to ${o.origin}.`,u("Ask the writer",()=>cx(e,t,o,n),"small"))}function lx(e,t){let n=t.filter(bt).length,o=t.filter(s=>e.current(s)?.draft.isTouched).length;return t.length?o?`${n} of ${t.length} summed up, and ${o} not saved yet`:n<t.length?`${n} of ${t.length} summed up`:"All summed up":""}var Ou=e=>e.isGm&&!e.perspective,px=(e,t)=>G("Your own assistant can draft these","You check each sentence against what was said.",u("Use a chat window",()=>hu(e,t),"small"),u("Connect an assistant",()=>mu(e.table),"small quiet"));function mx(e,t,n){let o=t.fetched.latest();if(!o||!Ou(e))return"";let s=n.filter(i=>!bt(i));return[C([Au(e,t,o),_u(e,o,s),p(n.length,()=>px(t,o.session))],"aids"),du(e,o)]}function ir(e,t){let n=new gn(e,{session:t}),o=uu(n,t),s=()=>e.views.recaps(e,`session ${t}`),i=a=>l`
    <p>
      A line or two for each scene is what an absent player will read first. Nothing here goes into the recap until it
      is accepted.
    </p>
    ${mx(e,n,a)} ${p(!a.length,()=>$("This session has no scenes to sum up."))}
    ${te(a,({scene:c})=>c,c=>xc(e,n,c))}
    ${p(Ou(e),o)}
    <div class="wrap-up-foot">
      <p class="hint" role="status">${lx(n,a)}</p>
      ${u("Read the recap",s,a.every(bt)?"primary":"")}
    </div>
  `;de({place:"story",show:"wrap-up",session:t},{title:()=>`Wrap up ${Fe(e.view,t).toLowerCase()}`,body:()=>l`<div class="wrap-up">${n.view(i)}</div>`})}function Eu(e,t){let n=new gn(e,{scene:t}),o=([s])=>s?xc(e,n,s):$("That scene is no longer in the story.");L("What happened?",()=>n.view(o),"wide wrap-up")}function Sc(e,t){let{place:n,show:o,page:s,q:i,of:r,session:a,title:c,kind:m,character:h,thread:d,folder:g,tag:f,section:w}=Object.fromEntries(t);return i?Ji(e,i):n==="prep"?Jo(e):n==="story"?e.perspective?.seat?ro(e):o==="recap"?er(e,r):o==="wrap-up"?ir(e,Number(a)):o==="audit"?qi(e):ro(e):o==="new"?Ki(e,{title:c,kind:m}):o==="threads"?Ni(e):d?Li(e,d):h?Yo(e,h):g||f?zi(e,g?"folder":"tag",g||f):s?o==="edit"?Rh(e,s):Yo(e,s,w):io()}function Mu(e){return me()==="table"?"":me()==="story"?Hs("The story",()=>ro(e)):me()==="prep"?Hs("Prep",()=>Jo(e)):Hs("The world",io,[Ci(e),Dh(e)])}var Pc={};Mf(Pc,{addMention:()=>Vd,archive:()=>Fu,audit:()=>qi,begin:()=>Wh,bringOn:()=>dc,changePages:()=>vf,clockLedger:()=>km,describe:()=>Cu,discord:()=>uf,document:()=>au,drafts:()=>yf,editPage:()=>lc,endSession:()=>Fh,endStory:()=>Hh,entryMenu:()=>Yu,followTable:()=>lu,frameScene:()=>Ko,guide:()=>xf,importNotes:()=>Mc,insertPicture:()=>Vi,invite:()=>Iu,ledger:()=>xm,lines:()=>ju,menu:()=>bf,moment:()=>Go,movingIn:()=>Bu,newPage:()=>Ki,notifications:()=>gf,options:()=>Du,ownLink:()=>cu,page:()=>Yo,pages:()=>Gh,passTurn:()=>qu,portrait:()=>Eh,prep:()=>Jo,recaps:()=>er,revise:()=>Gt,sceneSummary:()=>Eu,search:()=>Ji,seat:()=>Nu,secretClock:()=>Sh,sheetWords:()=>Vu,shelf:()=>zi,startClock:()=>eh,story:()=>ro,tellResult:()=>Sf,thread:()=>Li,threads:()=>Ni,transcript:()=>ku,travel:()=>Qu,tray:()=>Wu,vault:()=>mf,words:()=>ns,world:()=>io,wrapUp:()=>ir});function Cu(e,t){let n=Ke(e,"GET ./characters/{character}/profile",{character:t}),o=Vo(e,"backstory","Backstory");v({title:`Describe ${e.name(t)}`,verb:"Save",look:"wide",draft:`profile ${t}`,original(){let s=n.latest();return s&&{version:s.version,pronouns:s.pronouns,description:s.description,backstory:s.backstory}},fields:s=>[y("pronouns","Pronouns",{optional:!0,example:"she/her, he/him, they/them\u2026"}),q("description","Description",{optional:!0,hint:"What people notice first. It shows on the sheet."}),o(s,"Everyone can read this. Keep a secret on a private page.",!0)],send(s){let[i,r,a]=["pronouns","description","backstory"].map(m=>s.changed(m));if((i??r??a)===void 0)return;let{version:c}=s;return e.send({type:"describe_character",character:t,version:c,pronouns:i,description:r,backstory:a})}})}var dx=50;async function Ru(e,t){let n=e.newTimeline(),o=async()=>n.reset((await e.api.json("GET ./timeline",{limit:dx,audience:t})).entries);await o(),Ss(),xi(e,{seat:t,timeline:n,refresh:o})}var Pu=[{value:"player",label:"Player"},{value:"spectator",label:"Spectator, who only reads"},{value:"gm",label:"GM, who sees your secrets"}];function Tc(e,t,{result:n},o){if(typeof n.link=="string")return In(e.api,t,n.link,`${o} It is shown only now.`);L(t,()=>l`<p>The link was made, but the connection dropped before it arrived. Make a new one.</p>`)}function hx(e){async function t(){Tc(e,"A link for the whole group",await e.send({type:"open_invitation"}),"Paste it into your group\u2019s chat. Each visitor types a name and gets a player\u2019s seat.")}let n=u("Make a group link",t,"primary"),o=u("Stop the group link",()=>e.send({type:"close_invitation"}));return e.view.invitation_open?[$("A group link is open. A new one replaces it. Seats already taken stay."),S(n,o)]:[$("One link for everyone, which you can stop at any time."),S(n)]}function ux(e){async function t(n){let[o,s]=[n.text("name"),n.text("role")],i=await e.send({type:"invite",name:o,role:s});Tc(e,`A link for ${k(o)}, as a ${He[s]}`,i,`Send it to ${k(o)} alone.`)}return V({title:"Invite",send:t},[l`<div class="pair">${y("name","Name")} ${H("role","Role",Pu)}</div>`,S(J("Make their link",""))])}function Iu(e){L("Invite",()=>[O("The whole group",hx(e)),O("One person",ux(e))])}async function fx(e){let t=bn();e.nextKey=t;for(let o of be(e.id))o.seat===e.seat&&qt({...o,next:t});let n={type:"rekey_seat",seat:e.seat};await e.api.json("POST ./commands",{},{id:ft(),command:n,key:t}).catch(async o=>{if(!await new fe(t,e.id).works())throw o}),e.api.key!==t&&e.rekey(t),await e.views.ownLink(e)}function gx(e,t){let n=Pu.filter(({value:o})=>o!==e.view.seats[t].role);v({title:`Another role for ${e.name(t)}`,verb:"Change it",draft:!1,fields:()=>[_e("role","Role",n),$("Their link stays the same.")],send:o=>e.send({type:"change_role",seat:t,role:o.text("role")})})}function wx(e,t){let n={checked:!0,hint:"With it, they could take a new seat at once. You can make another."};v({title:`Remove ${e.name(t)}?`,verb:"Remove",draft:!1,fields:()=>l`
      <p>The link stops at once. The seat’s characters and history stay.</p>
      ${p(e.live.invitation_open,()=>Q("stop","Stop the group link too",n))}
    `,send:o=>e.send({type:"revoke_seat",seat:t,close_invitation:o.has("stop")})})}function Nu(e,t){let[n,{role:o}]=[e.name(t),e.view.seats[t]];async function s(){if(t===e.seat)return fx(e);let i=await e.send({type:"rekey_seat",seat:t});Tc(e,`A new link for ${n}, as a ${He[o]}`,i,"It leads to the same seat.")}ee(`${n}\u2019s seat`,[o!=="gm"&&{label:`See the table as ${n}`,hint:"With none of your secrets.",run:()=>Ru(e,t)},{label:"Make a new link",hint:"If the old one is lost, or in the wrong hands.",run:()=>ce(`A new link for ${n}?`,"The old one stops at once, on every device.","Make a new link",s)},{label:"Change the role",run:()=>gx(e,t)},{label:"Remove from the table",danger:!0,run:()=>wx(e,t)}])}function Lu(e,t,n){let{lines:o}=e.live,s=Object.keys(o).filter(r=>o[r].kind===t);function i(r){let{text:a}=o[r],c=()=>ce(`Remove this ${t}?`,`Someone here asked for it: ${k(a)}`,"Remove it",()=>e.send({type:"remove_line",line:r}));return G(a,"",e.isGm?E("close",`Remove ${a}`,c):"")}return O(n,s.length?C(ie(s,i)):$("None so far."))}function $x(e){return V({title:"A line or a veil",draft:!1,send:n=>e.send({type:"add_line",text:n.text("text"),kind:n.text("kind")==="veil"?"veil":"line"})},[y("text","Add to the list",{hint:"You need no reason. Nobody, not even the GM, is told who asked."}),_e("kind","It is",[{value:"line",label:"A line",hint:"It never happens in this story."},{value:"veil",label:"A veil",hint:"It may happen, but off screen."}]),l`<div class="buttons end">${J("Add it")}</div>`])}function ju(e){L("Lines and veils",()=>[Lu(e,"line","Lines: kept out of the story"),Lu(e,"veil","Veils: kept off screen"),p(!e.perspective,()=>$x(e))])}function vx(e){v({title:"The story so far",verb:"Save",original:()=>({first_session:1,story_so_far:"",...e.view.beginning}),fields:()=>l`
      ${pe("first_session","The first session here is number",{min:0,hint:"If you have played 13, put 14."})}
      ${q("story_so_far","What has happened",{optional:!0,hint:"Everyone can read it. It opens the book."})}
    `,send:t=>e.send({type:"set_beginning",first_session:t.isChanged("first_session")?t.number("first_session"):void 0,story_so_far:t.changed("story_so_far")})})}var Bu=e=>ee("Move a campaign in",[e.directs&&{label:"Enter a veteran",hint:"A character as they stand today.",run:()=>e.game.veteran(e)},{label:"The story so far",hint:"And the number that sessions start from.",run:()=>vx(e)},{label:"Import notes",hint:"A folder of Markdown.",run:()=>e.views.importNotes(e)}]);var Gu={play_by_post:"Sessions stay open for days, and the text box has room for long posts.",remind_after_hours:"Leave it empty for no reminder."};async function Du(e){let{options:t}=await e.aboutGame(),n=()=>Object.fromEntries(t.map(({name:i,kind:r})=>[i,e.view.options[i]??(r==="switch"?!1:"")]));function o(i,{name:r,kind:a,label:c}){return r==="remind_after_hours"&&!s(i)?"":a==="switch"?Q(r,c,{hint:Gu[r]}):pe(r,c,{min:0,optional:!0,hint:Gu[r]??"Leave it empty for no limit."})}let s=i=>"play_by_post"in i.values?i.has("play_by_post"):n().play_by_post;v({title:"Options",verb:"Save",fields:i=>l`${t.map(r=>o(i,r))}
      ${$("A change affects only later play, and everyone sees it in the timeline.")}`,original:n,send:i=>Promise.all(t.filter(({name:r})=>i.isChanged(r)&&(r!=="remind_after_hours"||s(i))).map(({name:r,kind:a})=>{let c=i.optional(r)?i.number(r):void 0;return e.send({type:"set_option",option:r,value:a==="switch"?i.has(r):c})}))})}function qu(e){let t=()=>Object.keys(e.view.seats).filter(o=>o!==e.me&&e.view.seats[o].role!=="spectator");function n(o){let{characters:s,turns:i}=e.view,a=[...Object.keys(s).filter(c=>s[c].seat===o&&s[c].status==="active").map(c=>e.name(c)),...o in i?["has a turn already"]:[]];return{value:o,label:e.name(o),hint:a.join(", ")}}v({title:"Pass the turn",verb:"Pass",fields:()=>[$e("seats","Whose turn is it now?",t().map(n)),p(e.isGm&&t().some(o=>o in e.view.turns),()=>Q("instead","Stop waiting for anyone else")),$("It is their turn until they next act in the story, and anyone may still write meanwhile. Tick nobody to end only your own turn.")],send:o=>e.send({type:"pass_turn",seats:o.all("seats"),instead:o.has("instead")||void 0})})}var yx=["d4","d6","d8","d10","d12","d20","d%","dF"],rr=/\s*([-+−])\s*(\d+)$/;function Uu(e,t){let[,n,o=0]=e.match(rr)??[],s=(n==="+"?1:-1)*Number(o)+t;return e.replace(rr,"")+(s?` ${s>0?"+":"\u2212"} ${Math.abs(s)}`:"")}function xx(e,t){let[n,o]=[e.replace(rr,""),e.match(rr)?.[0]??""],s=n.match(new RegExp(`(?<=^|\\+ ?)(\\d*)${t}$`,"i"));return s?`${n.slice(0,s.index)}${Number(s[1]||1)+1}${t}${o}`:`${n}${n&&" + "}1${t} ${o.trim()}`.trim()}function kx(e){let t=(n,o)=>u(n,_(()=>e.set("formula",o(e.text("formula")))),"repeats");return l`
    <div class="tray" role="group" aria-label="Add to the formula">
      ${yx.map(n=>t(n,o=>xx(o,n)))}
      ${t("\u22121",n=>Uu(n,-1))} ${t("+1",n=>Uu(n,1))}
      ${t("Clear",()=>"")}
    </div>
  `}function bx(e){let{characters:t,present:n}=e.view,s=[...new Set([...Object.keys(t),...Object.keys(n)])].filter(a=>(t[a]?.status??"active")==="active"&&e.plays(a)),i=s.map(a=>({value:a,label:e.name(a)})),r={value:"",label:"Myself"};return p(s.length,()=>H("character","For",e.isGm?[r,...i]:[...i,r]))}function Wu(e){v({title:"Throw dice",verb:"Throw",fields:t=>[kx(t),y("formula","Formula",{example:"2d6 + 1",hint:"Also 2d6+1 vs 7, 4d6kh3, 3d6!, 5d10>=8 or d66."}),y("reason","What for",{optional:!0,example:"to climb the wall"}),bx(e),Ln(e),p(e.isGm,()=>Q("secret","In secret",{hint:"Only GMs see it, and it is outside the story."}))],async send(t){await e.send({type:"throw_dice",formula:t.text("formula"),reason:t.optional("reason"),character:t.optional("character"),secret:t.has("secret")||void 0,faces:jn(t)}),ve("story"),Fn(e)}})}function Sx({events:e,withheld:t,hash:n,continues_from:o}){L("The archive is whole",()=>l`
      <p>
        Its chain of ${T(e,"event")} is unbroken.
        ${p(t,()=>`${T(t,"event")} in it cannot be read from this seat.`)}
        ${p(o,()=>"It continues from the hash that you noted.")}
      </p>
      <p>Note its last hash. A later archive that continues from it has the same past.</p>
      <code>${n}</code>
    `)}function Fu(e){let t=async s=>Sx(await e.api.json("POST ./verify",{continues_from:s.optional("hash")},s.file("archive"))),n=[$(`The history in one file, ${e.isGm?"with your secrets":"as far as your seat may see it"}.`),S(u("Download the archive",()=>e.api.download("GET ./archive"),"primary"))],o=V({title:"Check a copy",draft:!1,send:t},[at("archive","Archive"),y("hash","A hash that you noted earlier",{optional:!0}),S(J("Check it",""))]);L("Archive",()=>[O("Keep a copy",n),O("Check a copy",o)])}function Ac(e,t,n,o){let s=t.actions.filter(a=>a.fate===n),i=s.map(a=>G(xe(a),a.why)),r=p(o.length>s.length,()=>$(`And ${T(o.length-s.length,"more action")}.`));return p(o.length,()=>O(e,[C(i,`fate ${n}`),r]))}var Tx=e=>G(l`<b dir="auto">${e.name}</b> · ${ci(e)}`,""),Ax=e=>l`
  ${Ac("Would be undone",e,"struck",e.struck)}
  ${Ac("Would come back",e,"restored",e.restored)}
  ${Ac("Depends on it, and would be undone too",e,"dependent",e.dependents)}
  ${O("The sheets",e.changes.length?C(e.changes.map(Tx),"changes"):$("No sheet would change."))}
`;function Gt(e,t,n=se(t.type)){let o=M(()=>e.preview(t),{},()=>e.erasures);function s(i,r){let{seq:a,dependents:c,struck:m,restored:h}=i,d=T(m.length+h.length+c.length,"action"),g=`${t.type==="redo"&&!h.length?"Undo":se(t.type)} ${d}`,f=c.length>0&&!e.isGm;async function w(N){let A=t.type==="redo"?{}:{reason:N.optional("reason")},R=t.type==="rewind"?{}:{dependents:c};await e.send({...t,...A,...R,seen:a}).catch(B=>{throw B.code==="stale"&&o.refresh(),B}),r()}let x=N=>l`
      ${p(t.type!=="redo",()=>y("reason","Reason",{optional:!0}))}
      ${$("Everything else stands. The audit keeps what is undone, and a redo can bring it back.")}
      <div class="buttons end">${Ct(N,r)} ${J(g)}</div>
    `,b=j("Other play depends on this, so only a GM can undo it. Ask them.");return V({title:n,draft:JSON.stringify(t),send:w},N=>[Ax(i),f?b:x(N)])}L(n,i=>o(r=>s(r,i)))}var Hu=e=>se(e.replace(/s?\.(\d+)/g,(t,n)=>` ${Number(n)+1}`).replaceAll(".",", "));function _x(e,{action:t,field:n,retracted:o},s){v({title:o?"Write it anew":"Correct the wording",verb:o?"Write it":"Correct it",draft:`correction ${t} ${n}`,original(){let i=s().find(r=>r.action===t&&r.field===n);return i&&{text:i.retracted?"":i.text}},fields:()=>q("text",Hu(n),{hint:"It will show as edited. No dice or rules are affected."}),send:i=>e.send({type:"correct_wording",action:t,field:n,text:i.text("text")}).then(Pe)})}function Ox({action:e,at:t,kind:n,version:o,repeats:s}){let i={version:o?`Version ${o}`:"A version",import:"An unfinished import",result:"A result rolled on it",clue:"A clue told from it"}[n];return{value:String(e),label:i,hint:`${Se(t)}${s?" \xB7 It repeats these words.":""}`,checked:s}}function Ex(e,{action:t,field:n,text:o}){let s=M(()=>e.api.json("GET ./actions/{action}/copies",{action:t,field:n}));v({title:"Retract these words?",verb:"Retract for good",draft:!1,fields:()=>l`
      <blockquote class="words" dir="auto">${o}</blockquote>
      <p>
        They vanish from every view, past and present, and a marker stays. No undo brings them back. Only the GM’s full
        archive keeps them.
      </p>
      ${s(({copies:i})=>p(i.length,()=>$e("also","Retract them from these too",i.map(Ox))))}
    `,send(i){let r=i.all("also").map(Number),a=(s.latest()?.copies??[]).every(c=>c.repeats===r.includes(c.action));return e.send({type:"retract",action:t,field:n,also:a?void 0:r}).then(Pe)}})}function ns(e,t,n){let o=M(()=>e.api.json("GET ./actions/{action}/words",{action:t}),e),s=()=>[...o.latest()?.words??[],...o.latest()?.quoted??[]],i=r=>l`
    <li class="tile">
      <p class="label">${Hu(r.field)}${p(r.action!==t,()=>", from an earlier entry")}</p>
      ${F(r.text)} ${p(r.reason,$)}
      <div class="buttons end">
        ${p(r.may_retract,()=>u("Retract",()=>Ex(e,r),"small quiet"))}
        ${p(r.may_correct,()=>u(r.retracted?"Write anew":"Correct",()=>_x(e,r,s),"small"))}
      </div>
    </li>
  `;L("Correct or retract",()=>o(({words:r})=>{let a=n?r.filter(({field:c})=>c===n):s();return a.length?Et(a.map(i)):$("There are no typed words here to change.")}))}function Vu(e,t){let n=M(()=>e.read("GET ./characters/{character}",{character:t}),e),o=({label:s,value:i,source:r})=>r&&{label:String(i),hint:s,run:()=>ns(e,r.action,r.field)};L(`Which of ${e.name(t)}\u2019s words?`,()=>n(({lines:s})=>he(s.map(o))),"menu")}var _c=80;function Mx({text:e,parts:t=[]}){let n=Array.from(e).slice(0,_c+1);n.length>_c&&(n[_c]="\u2026");for(let{start:o,end:s}of t.filter(({start:i})=>i<n.length).toReversed())n.splice(o,s-o,k(n.slice(o,s).join("")));return n.join("")}var Ku=(e,t,n)=>n?.allowed?e:{...e,barred:t,hint:n?.reason??"\u2026"};function Cx(e,t,n){let{struck:o,restored:s}=n,i=[s&&`bring back ${T(s,"action")}`,o&&`undo ${T(o,"action")}`],r=s?"Redo":"Undo again",a=`This will ${i.filter(Boolean).join(", and ")}.`;return Ku({label:r,hint:a,run:()=>Gt(e,{type:"redo",action:t},r)},"redo",n)}function Yu(e,t){let{action:n}=t,o=()=>e.shown.entries.find(c=>c.action===n)??t,s=M(()=>e.api.json("GET ./actions/{action}/words",{action:n}),e),i=c=>()=>e.send({type:"mark_moment",action:n,mark:c});function r(){if(e.role==="spectator")return[];let{story:c,undone:m,mark:h,seat:d}=o(),{undo:g,redo:f,quoted:w=[]}=s.latest()??{},x=e.isGm||d===e.me,b=c&&!m;return[x&&b&&Ku({label:"Undo this",hint:"You will see what depends on it first.",run:()=>Gt(e,{type:"undo",action:n})},"undo",g),x&&f&&Cx(e,n,f),e.isGm&&n<e.timeline.latest&&{label:"Rewind to here",hint:"Undo all the play after this.",run:()=>Gt(e,{type:"rewind",to:n})},(x||w.length>0)&&{label:"Correct or retract words",run:()=>ns(e,n)},b&&{label:"Add to a page\u2019s mentions",run:()=>e.views.addMention(e,n)},e.isGm&&b&&h!=="pinned"&&{label:"Pin to the recap",run:i("pinned")},e.isGm&&b&&h!=="left_out"&&{label:"Leave out of the recap",run:i("left_out")},e.isGm&&!!h&&{label:"Treat as ordinary in the recap",run:i(void 0)}]}let a=l`${Se(t.at)}${t.by&&`, by ${k(t.by)}`}`;ee(()=>Mx(o()),r,fu(e,o),[{label:"See the table as it was then",hint:a,run:()=>e.views.travel(e,n)}])}var zu=30,Ju=2,Rx=(e,t)=>[e.session&&Fe(e,e.session.number),e.scene&&k(e.scene.title),t&&Se(t.at)].filter(Boolean).join(" \xB7 ");async function Qu(e,t=e.perspective?.at??e.seq){let n=e.newTimeline(),o=t,s=!1;async function i(b){let{events:N}=await e.api.json("GET ./log",{after:b-1,limit:zu}),A=Math.max(b,...N.filter(({action:we})=>we<=b).map(we=>we.seq)),[{view:R},{entries:B}]=await Promise.all([e.api.json("GET ./view",{at:A}),e.api.json("GET ./timeline",{at:A,limit:zu})]);return n.reset(B),{at:A,view:R}}async function r(b){if(o=Math.max(Ju,Math.min(b,e.seq)),!s){s=!0;try{for(let N=0;N!==o;I())N=o,Object.assign(x,await i(N)),e.perspective===x&&(e.excerpt=void 0)}finally{s=!1}}}async function a(){let{entries:b}=await e.api.json("GET ./timeline",{after:n.latest,limit:1});await r(b[0]?.action??e.seq)}let c=()=>r(n.entries.at(-2)?.action??n.latest-1),m=Promise.resolve(),h=b=>()=>m=m.then(b,b);function d(){Jn(e),Gt(e,{type:"rewind",to:n.latest})}function g(){let b=K("host",""),N=()=>Dr(new fe(b,e.id),e.live.campaign.name,I,n.latest),A=n.entries.at(-1);return l`
      <div class="travel">
        ${$(Rx(x.view,A))}
        <input
          type="range"
          aria-label="Moment in the campaign"
          min=${Ju}
          max=${e.seq}
          .value=${String(o)}
          aria-valuetext=${A?.text??""}
          @input=${R=>r(R.target.valueAsNumber)}
        />
        <div class="buttons">
          ${u("Step back",h(c),"small repeats")}
          ${u("Step on",h(a),"small repeats")}
          <span class="spacer"></span>
          ${p(b,()=>u("Fork from here",N,"small quiet"))}
          ${p(e.live.seats[e.seat].role==="gm",()=>u("Rewind to here",d,"small quiet"))}
        </div>
      </div>
    `}let{erasures:f}=e;async function w(){f!==e.erasures&&(f=e.erasures,await r(o))}let x={timeline:n,controls:g,refresh:w,...await i(t)};xi(e,x)}var Oc=500,Px={clashed:"clashed",merged:"merged with changes made here",updated:"updated",added:"added"},Xu=(e,t,n=!1)=>p(t.length,()=>Z(`${t.length.toLocaleString("en")} ${e}`,[C(t.slice(0,Oc).map(o=>l`<li>${o}</li>`)),p(t.length>Oc,()=>$(`And ${T(t.length-Oc,"other")}.`))],n));function Zu(e,{vault:t,added:n,updated:o,unchanged:s,images:i,pages:r,skipped:a},c){let m=w=>r.filter(({fate:x})=>x===w),h=Object.entries(Px).map(([w,x])=>{let b=m(w).map(({page:N,path:A})=>Ne(e,N,l`<bdi>${A}</bdi>`));return Xu(x,b,w==="clashed")}),d=[...new Set(a.map(({why:w})=>w))].map(w=>{let x=a.filter(b=>b.why===w).map(({path:b})=>l`<bdi>${b}</bdi>`);return Xu(`skipped: ${w}`,x)});function g(){hn(m("added").map(({page:w})=>w)),e.views.pages(e)}let f=t.name?`, ${D(t.name)}`:"";L("Notes imported",w=>l`
      <p>
        Added ${T(n,"hidden page")} and updated ${o.toLocaleString("en")}, with
        ${T(i,"picture")}. ${p(s,()=>`${T(s,"page")} had not changed.`)}
      </p>
      <p>These notes were taken for ${t.new?"a new vault":"a vault that you imported before"}${f}.</p>
      ${p(m("clashed").length,()=>j("Some lines were changed both here and in their notes. A page that clashed has both versions: edit it to choose."))}
      ${h} ${d}
      ${S(u("Done",w,"primary"),p(n,()=>u("Select the new pages",g)),u("Import as another vault",()=>[w(),c()],"quiet"))}
    `)}"stream"in Blob.prototype||Object.defineProperty(Blob.prototype,"stream",{value(){return new Response(this).body}}),"setBigUint64"in DataView.prototype||Object.defineProperty(DataView.prototype,"setBigUint64",{value(e,t,n){let o=Number(0xffffffffn&t),s=Number(t>>32n);this.setUint32(e+(n?0:4),o,n),this.setUint32(e+(n?4:0),s,n)}});var co=e=>new DataView(new ArrayBuffer(e)),St=e=>new Uint8Array(e.buffer||e),ao=e=>new TextEncoder().encode(String(e)),wn=e=>Math.min(4294967295,Number(e)),ef=e=>Math.min(65535,Number(e));function Ix(e,t,n){t===void 0||t instanceof Date||(t=new Date(t));let o=e!==void 0;if(n||(n=o?436:509),e instanceof File)return{isFile:o,t:t||new Date(e.lastModified),bytes:e.stream(),mode:n};if(e instanceof Response)return{isFile:o,t:t||new Date(e.headers.get("Last-Modified")||Date.now()),bytes:e.body,mode:n};if(t===void 0)t=new Date;else if(isNaN(t))throw new Error("Invalid modification date.");if(!o)return{isFile:o,t,mode:n};if(typeof e=="string")return{isFile:o,t,bytes:ao(e),mode:n};if(e instanceof Blob)return{isFile:o,t,bytes:e.stream(),mode:n};if(e instanceof Uint8Array||e instanceof ReadableStream)return{isFile:o,t,bytes:e,mode:n};if(e instanceof ArrayBuffer||ArrayBuffer.isView(e))return{isFile:o,t,bytes:St(e),mode:n};if(Symbol.asyncIterator in e)return{isFile:o,t,bytes:nf(e[Symbol.asyncIterator]()),mode:n};throw new TypeError("Unsupported input format.")}function nf(e,t=e){return new ReadableStream({async pull(n){let o=0;for(;n.desiredSize>o;){let s=await e.next();if(!s.value){n.close();break}{let i=Nx(s.value);n.enqueue(i),o+=i.byteLength}}},async cancel(n){await t.throw?.(n)}})}function Nx(e){return typeof e=="string"?ao(e):e instanceof Uint8Array?e:St(e)}function of(e,t,n){let[o,s]=(function(i){return i?i instanceof Uint8Array?[i,1]:ArrayBuffer.isView(i)||i instanceof ArrayBuffer?[St(i),1]:[ao(i),0]:[void 0,0]})(t);if(e instanceof File)return{i:Ec(o||ao(e.name)),o:BigInt(e.size),u:s};if(e instanceof Response){let i=e.headers.get("content-disposition"),r=i&&i.match(/;\s*filename\*?\s*=\s*(?:UTF-\d+''|)["']?([^;"'\r\n]*)["']?(?:;|$)/i),a=r&&r[1]||e.url&&new URL(e.url).pathname.split("/").findLast(Boolean),c=a&&decodeURIComponent(a),m=n||+e.headers.get("content-length");return{i:Ec(o||ao(c)),o:BigInt(m),u:s}}return o=Ec(o,e!==void 0||n!==void 0),typeof e=="string"?{i:o,o:BigInt(ao(e).length),u:s}:e instanceof Blob?{i:o,o:BigInt(e.size),u:s}:e instanceof ArrayBuffer||ArrayBuffer.isView(e)?{i:o,o:BigInt(e.byteLength),u:s}:{i:o,o:Lx(e,n),u:s}}function Lx(e,t){return t>-1?BigInt(t):e?void 0:0n}function Ec(e,t=1){if(!e||e.every((n=>n===47)))throw new Error("The file must have a name.");if(t)for(;e[e.length-1]===47;)e=e.subarray(0,-1);else e[e.length-1]!==47&&(e=new Uint8Array([...e,47]));return e}var sf=new Uint32Array(256);for(let e=0;e<256;++e){let t=e;for(let n=0;n<8;++n)t=t>>>1^(1&t&&3988292384);sf[e]=t}function tf(e,t=0){t=~t;for(var n=0,o=e.length;n<o;n++)t=t>>>8^sf[255&t^e[n]];return~t>>>0}function rf(e,t,n=0){let o=e.getSeconds()>>1|e.getMinutes()<<5|e.getHours()<<11,s=e.getDate()|e.getMonth()+1<<5|e.getFullYear()-1980<<9;t.setUint16(n,o,1),t.setUint16(n+2,s,1)}function jx({i:e,u:t},n){return 8*(!t||(n??(function(o){try{Bx.decode(o)}catch{return 0}return 1})(e)))}var Bx=new TextDecoder("utf8",{fatal:1});function Gx(e,t=0){let n=co(30);return n.setUint32(0,1347093252),n.setUint32(4,754976768|t),rf(e.t,n,10),n.setUint16(26,e.i.length,1),St(n)}async function*Dx(e){let{bytes:t}=e;if("then"in t&&(t=await t),t instanceof Uint8Array)yield t,e.l=tf(t,0),e.o=BigInt(t.length);else{e.o=0n;let n=t.getReader();for(;;){let{value:o,done:s}=await n.read();if(s)break;e.l=tf(o,e.l),e.o+=BigInt(o.length),yield o}}}function qx(e,t){let n=co(16+(t?8:0));return n.setUint32(0,1347094280),n.setUint32(4,e.isFile?e.l:0,1),t?(n.setBigUint64(8,e.o,1),n.setBigUint64(16,e.o,1)):(n.setUint32(8,wn(e.o),1),n.setUint32(12,wn(e.o),1)),St(n)}function Ux(e,t,n=0,o=0){let s=co(46);return s.setUint32(0,1347092738),s.setUint32(4,755182848),s.setUint16(8,2048|n),rf(e.t,s,12),s.setUint32(16,e.isFile?e.l:0,1),s.setUint32(20,wn(e.o),1),s.setUint32(24,wn(e.o),1),s.setUint16(28,e.i.length,1),s.setUint16(30,o,1),s.setUint16(40,e.mode|(e.isFile?32768:16384),1),s.setUint32(42,wn(t),1),St(s)}function Wx(e,t,n){let o=co(n);return o.setUint16(0,1,1),o.setUint16(2,n-4,1),16&n&&(o.setBigUint64(4,e.o,1),o.setBigUint64(12,e.o,1)),o.setBigUint64(n-8,t,1),St(o)}function af(e){return e instanceof File||e instanceof Response?[[e],[e]]:[[e.input,e.name,e.size],[e.input,e.lastModified,e.mode]]}var Fx=e=>(function(t){let n=BigInt(22),o=0n,s=0;for(let i of t){if(!i.i)throw new Error("Every file must have a non-empty name.");if(i.o===void 0)throw new Error(`Missing size for file "${new TextDecoder().decode(i.i)}".`);let r=i.o>=0xffffffffn,a=o>=0xffffffffn;o+=BigInt(46+i.i.length+(r&&8))+i.o,n+=BigInt(i.i.length+46+(12*a|28*r)),s||(s=r)}return(s||o>=0xffffffffn)&&(n+=BigInt(76)),n+o})((function*(t){for(let n of t)yield of(...af(n)[0])})(e));function cf(e,t={}){let n={"Content-Type":"application/zip","Content-Disposition":"attachment"};return(typeof t.length=="bigint"||Number.isInteger(t.length))&&t.length>0&&(n["Content-Length"]=String(t.length)),t.metadata&&(n["Content-Length"]=String(Fx(t.metadata))),new Response(Hx(e,t),{headers:n})}function Hx(e,t={}){let n=(function(o){let s=o[Symbol.iterator in o?Symbol.iterator:Symbol.asyncIterator]();return{async next(){let i=await s.next();if(i.done)return i;let[r,a]=af(i.value);return{done:0,value:Object.assign(Ix(...a),of(...r))}},throw:s.throw?.bind(s),[Symbol.asyncIterator](){return this}}})(e);return nf((async function*(o,s){let i=[],r=0n,a=0n,c=0;for await(let d of o){let g=jx(d,s.buffersAreUTF8);yield Gx(d,g),yield new Uint8Array(d.i),d.isFile&&(yield*Dx(d));let f=d.o>=0xffffffffn,w=12*(r>=0xffffffffn)|28*f;yield qx(d,f),i.push(Ux(d,r,g,w)),i.push(d.i),w&&i.push(Wx(d,r,w)),f&&(r+=8n),a++,r+=BigInt(46+d.i.length)+d.o,c||(c=f)}let m=0n;for(let d of i)yield d,m+=BigInt(d.length);if(c||r>=0xffffffffn){let d=co(76);d.setUint32(0,1347094022),d.setBigUint64(4,BigInt(44),1),d.setUint32(12,755182848),d.setBigUint64(24,a,1),d.setBigUint64(32,a,1),d.setBigUint64(40,m,1),d.setBigUint64(48,r,1),d.setUint32(56,1347094023),d.setBigUint64(64,r+m,1),d.setUint32(72,1,1),yield St(d)}let h=co(22);h.setUint32(0,1347093766),h.setUint16(8,ef(a),1),h.setUint16(10,ef(a),1),h.setUint32(12,wn(m),1),h.setUint32(16,wn(r),1),yield St(h)})(n,t),n)}var Vx={images:"Bringing in pictures",notes:"Bringing in notes"},Kx={code:"unavailable",message:"The connection was lost. Import the same notes again: no page will be doubled."},Yx={code:"bad_notes",message:"Those files have changed or cannot be read. Choose them again."};function zx(e,t){let n=new Map(e.map(s=>{let i=s.webkitRelativePath.replace(/^\.+/,""),r=/^.*?\/\.[^/]*/.exec(i)?.[0];return[r??i,r||/^(audio|video)\/|\/pdf$/.test(s.type)?new Blob:s]}));function*o(){for(let[s,[i,r]]of[...n].entries())t({doing:"Reading the folder",done:s,total:n.size}),yield{name:i,input:r}}return cf(o()).blob().catch(()=>Promise.reject(new P(Yx)))}async function lf({api:e},t,n,o){let s=t[0].webkitRelativePath?await vn(r=>zx(t,r)):t[0];return(await e.lines("POST ./vault",{vault:n||void 0},s,o,({progress:r})=>r&&{...r,doing:Vx[r.stage]}).catch(r=>r.message===Wt.message?[]:Promise.reject(r))).at(-1)?.report??Promise.reject(new P(Kx))}var lo={};async function pf(e,t,n,o){let s=new AbortController;lo={stop:()=>s.abort()},I();try{let i=await lf(e,t,n,s.signal),r=()=>Zu(e,i,()=>Mc(e,t));lo={showLast:r},o(),r()}catch(i){if(lo={},s.signal.aborted)return;if(i instanceof P&&(lo.problem=i.message),!(lo.problem&&document.querySelector(".importing")))throw i}finally{I()}}function Mc(e,t){let n=t?"new":"",o=({target:r})=>{n=r.value};function s(){let r=ic(e).vaults.map(({id:m,name:h},d)=>({value:m,label:`${d+1}. ${h??"A vault with no name"}`})),a=[{value:"",label:"Tell by the notes\u2019 paths"},{value:"new",label:"A new vault"},...r],c=H("vault","Which vault is this?",a.map(m=>({...m,checked:m.value===n})));return p(t||r.length,()=>l`<div @input=${o}>${c}</div>`)}function i(r){let{stop:a,problem:c,showLast:m}=lo;if(a)return l`
        <p class="importing">Importing…</p>
        ${$("The pages appear together, at the end. You can close this and play on, but keep the tab open.")}
        ${S(u("Stop",a,"quiet"))}
      `;let h=g=>()=>{let f=Object.assign(document.createElement("input"),{type:"file"},g);f.onchange=()=>f.files?.length&&pf(e,[...f.files],n,r),f.click()},d=p(c,()=>l`<div role="alert">${j(c)}</div>`);return t?l`
        <p>The same notes are imported again. What the last import added or changed stays as it is.</p>
        ${s()} ${d}
        ${S(u("Import again",()=>{pf(e,t,n,r)},"primary"))}
      `:l`
      <p>
        Bring in an Obsidian vault, Notion’s Markdown export, or any folder of Markdown, with its links and pictures.
      </p>
      ${$("Every page arrives hidden, and %%comments%% become its secret part. Importing again updates the same pages, and merges in what you have changed here.")}
      ${s()} ${d}
      ${S(u("Choose a folder",h({webkitdirectory:!0}),"primary"),u("Choose a zip",h({accept:".zip"})),p(m,g=>u("See the last report",()=>[r(),g()],"quiet")))}
    `}L("Import notes",i)}var mf=e=>v({title:"Download as a vault",verb:"Download",draft:!1,fields:()=>l`
      <p>The pages, sheets and recaps as linked Markdown, with their pictures. Unzip it, and open it in Obsidian.</p>
      ${$("It has what the whole table may see.")}
      ${p(e.isGm,()=>Q("gm","Add hidden pages and secrets",{hint:"Keep that copy to yourself."}))}
    `,send:t=>e.api.download("GET ./vault",{edition:t.has("gm")?"gm":"table"})});var Jx=1500,df="Narration, scenes and rolls, under each speaker\u2019s name. Never chat, whispers or secrets.",$n=(e,t,n)=>e.api.json(t,{},n).then(xt(e).refresh);function hf(e){v({title:"Connect to Discord",verb:"Connect",draft:!1,fields:()=>l`
      ${y("url","Webhook URL",{hint:"In Discord: the channel\u2019s settings, Integrations, Webhooks, New Webhook, Copy Webhook URL."})}
      ${Q("mirror","Post the story as it happens",{hint:df,checked:xt(e).latest()?.mirror})}
      ${$("The channel gets a test message now, and then a ping when play waits on someone. Nothing older is sent.")}
    `,send:t=>$n(e,"POST ./discord",{url:t.text("url"),mirror:t.has("mirror")})})}function Qx(e){ce("Disconnect from Discord?","What was posted stays in Discord, where Storyfold can no longer correct or remove it.","Disconnect",()=>$n(e,"DELETE ./discord"))}function Xx(e){let t=Rn(e.live),n=t[0].value,o=_(({target:i})=>n=i.value),s=M(async()=>await e.api.json("GET ./recap",{session:n,length:"brief",format:"discord"}),e,()=>n);v({title:"Post a recap to Discord",verb:"Post",draft:!1,fields:()=>l`
      <div @change=${o}>${H("session","Recap of",t)}</div>
      ${s(({parts:i})=>i.map(r=>F(r,"tile")))}
    `,send:()=>$n(e,"POST ./discord/recap",{session:Number(n)}).then(()=>oe("The recap is on its way."))})}function Zx({connected:e,delivery:{waiting:t,problem:n,since:o}={waiting:0}}){let s=t?`Waiting to be sent: ${T(t,"message")}.`:"Nothing is waiting to be sent.",i=o&&new Date(o).toLocaleString([],{dateStyle:"medium",timeStyle:"short"});return l`
    <div role="status">
      ${p(n,()=>j(`${n} This began on ${i}.`))}
      ${p(e,()=>l`<p><strong>Connected.</strong> ${s}</p>`)}
      ${p(n&&t,()=>$("Storyfold keeps trying, in order, at least every five minutes."))}
    </div>
  `}var ek={post:"Not posted",edit:"Still has its old wording",removal:"Still shows what was taken back"};function tk(e,{connected:t,failures:n=[]}){function o({id:s,what:i,about:r,action:a,problem:c,retrying:m}){let h=(d,g)=>u([d,z(r)],g,"small");return l`<li class="tile">
      <p><strong>${ek[i]}:</strong> ${r}.</p>
      ${$(m?"Trying again\u2026":c)}
      <div class="buttons end">
        ${p(a,d=>h("Show",()=>e.views.moment(e,d)))}
        ${p(t&&!m,()=>h("Try again",()=>$n(e,"POST ./discord/retries",{ids:[s]})))}
        ${h("Dismiss",()=>$n(e,"POST ./discord/dismissals",{ids:[s]}))}
      </div>
    </li>`}return p(n.length,()=>Et(n.map(o)))}var nk=(e,{mirror:t})=>he([{label:t?"Stop posting the story":"Post the story as it happens",hint:t?"The channel still gets pings and recaps.":df,run:()=>$n(e,"PATCH ./discord",{mirror:!t})},e.live.sessions>0&&{label:"Post a recap",hint:"A session, in brief.",run:()=>Xx(e)},{label:"Be mentioned in pings",hint:"Each person gives their own Discord id, under Menu, Notifications.",run:()=>e.views.notifications(e)},{label:"Use another webhook",run:()=>hf(e)},{label:"Disconnect",danger:!0,run:()=>Qx(e)}]),ok=(e,{delivery:t})=>[l`<p>Have a channel told whom play waits on, and post recaps or the story itself there.</p>`,S(u("Connect a webhook",()=>hf(e),"primary"),p(t,()=>u("Do without Discord",()=>$n(e,"DELETE ./discord"),"quiet")))];function uf(e){let t=xt(e),n=0;function o(){n=0,t.refresh()}o(),L("Discord",()=>(n||(n=setTimeout(o,Jx)),t(s=>[Zx(s),tk(e,s),(s.connected?nk:ok)(e,s)])))}var ff=(e,t)=>e.api.json("PUT ./discord/user",{},{id:t}).then(xt(e).refresh);function sk(e){let t="In Discord, turn on Developer Mode under Advanced settings, then open your profile and Copy User ID.";v({title:"Be mentioned on Discord",verb:"Save",draft:!1,fields:()=>y("id","Your Discord user id",{hint:t}),send:n=>ff(e,n.text("id"))})}var ik=(e,{connected:t,mirror:n,user:o})=>[t?l`<p>
        The table’s channel is told when play waits on you${o?`, with a mention of you (${o})`:""}.
        ${p(n,()=>"The story is posted there too, but never chat, whispers or secrets.")}
      </p>`:$(`This table has no Discord channel.${e.isGm?"":" A GM can connect one."}`),S(p(e.isGm,()=>u(t?"Manage the channel":"Connect a channel",()=>e.views.discord(e),"small")),p(t&&!o,()=>u("Mention me",()=>sk(e),"small")),p(o,()=>u("Stop mentioning me",()=>ff(e,null),"small")))];function gf(e){let[t,n]=[td(e),xt(e)];n.refresh();let o=()=>n(s=>ik(e,s));L("Notifications",()=>[O("On this device",t()),O("On Discord",o())])}var rk=5e3,wf=25,ak=5,ck={code:"unavailable",message:"Wait for the preview, and then try again."},os=e=>e.map(({id:t})=>t),Cc=(e,t=tn)=>Array.from({length:Math.ceil(e.length/t)},(n,o)=>e.slice(o*t,(o+1)*t));function lk(e){let t=e.slice(0,ak).map(({title:o})=>D(o)),n=e.length-t.length;return l`<p>${ae(n?[...t,T(n,"other")]:t)}.</p>`}async function ar(e,t,n,o,s){let{done:i,refused:r}={done:[],refused:{}};for(let h of Cc(os(t))){let d=await e.api.json("POST ./pages",{},{pages:h,do:n});i.push(...d.done),Object.assign(r,d.refused)}if(n==="discard"){hn(void 0);let h=d=>i.includes(d.split(" ")[0]);no(h,()=>h(Je().get("page")??"")&&e.views.world())}s?.();let a=`${T(i.length,"page")} ${o}.`,c=t.filter(({id:h})=>h in r);if(!c.length)return oe(a);let m=C(c.map(({id:h,title:d})=>G(l`<bdi>${d}</bdi>`,r[h].message)));L(`${T(c.length,"page")} not ${o}`,h=>[l`<p>${a}</p>`,m,S(u("Done",h,"primary"))])}function $f(e,t){let[n,o]=[t.slice(0,wf),t.slice(wf)],s=os(n),r=M(()=>Promise.all(s.map(c=>e.read("GET ./pages/{page}",{page:c}))),e.pageListing),a=os(t);v({title:`Show ${T(n.length,"page")} to the table?`,verb:"Show them",draft:!1,fields:()=>[$("Each is shown as it is now, with a card in the timeline. Its earlier versions and its secrets stay hidden."),p(o.length,()=>$(`You will then be asked about ${T(o.length,"more page")}.`)),r(c=>c.map(m=>hc(e,m,a)))],async send(){if(!r.latest())throw new P(ck);await ar(e,n,"show","shown",()=>o.length&&$f(e,o))}})}function pk(e,t){let n=T(t.length,"page"),o=(r,a,c,m,h)=>({label:r,run:()=>v({title:a,verb:c,draft:!1,fields:d=>[lk(t),m(d)],send:h})});async function s(r,a){let c=Cc(os(t),rk);await Promise.all(c.map(m=>e.send({type:"file_pages",pages:m,...r}))),oe(`${n} ${a}.`)}let i=r=>Fi(e,r,!1);return[[o("Move to a folder",`Move ${n}`,"Move them",r=>Wi(e,r),r=>s({folder:r.text("folder")},"moved")),o("Add tags",`Tag ${n}`,"Add the tags",i,r=>s({add_tags:r.lines("tags")},"tagged")),o("Remove tags",`Untag ${n}`,"Remove the tags",i,r=>s({remove_tags:r.lines("tags")},"untagged")),o("Change their kind",`Change the kind of ${n}`,"Change the kind",()=>H("kind","Kind",Ti("note")),r=>ar(e,t,r.text("kind"),"changed"))],[e.acts&&{label:"Show to the table",hint:"You see each one first.",run:()=>$f(e,t)},o("Hide from the table",`Hide ${n}?`,"Hide them",()=>$("The players lose these pages and their cards, in their audit too."),()=>ar(e,t,"hide","hidden")),{...o("Discard",`Discard ${n}?`,"Discard them",()=>j("They leave every list, and no undo brings them back. Links to them will lead nowhere."),()=>ar(e,t,"discard","discarded")),danger:!0}]]}async function vf(e){let t=o=>e.api.json("POST ./lookup",{},{ids:o}),n=(await Promise.all(Cc(Ua()).map(t))).flatMap(({pages:o})=>Object.values(o));hn(os(n)),n.length&&ee(T(n.length,"page"),...pk(e,n))}function mk(e){let t=e.words.map(({value:n})=>n).join(`
`);return l`
    <li class="tile">
      <p class="label">${e.title}</p>
      ${F(t)}
      <div class="buttons end">
        ${u("Discard",_(()=>e.discard()),"small quiet")}
        ${u("Copy",()=>Me(t),"small")}
      </div>
    </li>
  `}function yf(){L("Your drafts",()=>[$("They are kept on this device. Each is waiting in its form, for as long as that can be opened."),Et(On().map(mk))])}var dk=[["Mistakes","Every entry has a menu. You can correct your own words, and undo your own move unless it was a throw of the dice. The GM can undo anything."],["Care","Anyone can pause the table, at any time and for any reason. Nobody is told who did."]];function xf(e){L("How to play",()=>[...e.game.guide,...dk].map(([t,n])=>l`<div>
          <h3>${t}</h3>
          <p>${n}</p>
        </div>`))}function Rc(){document.documentElement.dataset.theme=K("theme","")}function kf(){let e=matchMedia("(prefers-color-scheme: dark)").matches?"dark":"light",t=K("theme",e)==="dark"?"light":"dark";return{label:`Use the ${t} theme`,run(){U("theme",t===e?void 0:t),Rc()}}}function hk(e){v({title:"Rename the campaign",verb:"Rename it",draft:!1,fields:()=>y("name","Campaign name",{value:e.live.campaign.name}),send:t=>e.send({type:"rename_campaign",name:t.text("name")})})}function uk(e){let t=()=>location.assign(K("host","")?"#host":"#"),{length:n}=e.outbox.pending;if(!n)return t();let o=`${T(n,"move")} of yours has not reached the table, and will wait until you open it again.`;return ce("Leave with something unsent?",o,"Leave",t)}function bf(e){let{name:t,role:n}=e.live.seats[e.seat];ee(`${k(t)}, ${He[n]}`,[On().length>0&&{label:"Your drafts",hint:"Words that you have not sent.",run:()=>e.views.drafts()},e.acts&&!e.view.sessions&&{label:"Throw dice",run:()=>e.views.tray(e)},{label:"Lines and veils",hint:"What this table keeps out of the story.",run:()=>e.views.lines(e)},{label:"How to play",run:()=>e.views.guide(e)},{label:"Notifications",hint:"On this device, or in Discord.",run:()=>e.views.notifications(e)},{label:"Use another device",run:()=>e.views.ownLink(e)},e.isGm&&{label:"Rename the campaign",run:()=>hk(e)},e.isGm&&{label:"Move a campaign in",run:()=>e.views.movingIn(e)},{label:"Archive",run:()=>e.views.archive(e)},kf(),{label:"Your other tables",run:()=>uk(e)}])}function Sf(e,{action:t,text:n,parts:o=[]}){let{start:s,end:i}=o[o.length-1];v({title:"Tell the table",verb:"Narrate it",draft:`telling ${t}`,fields:()=>[q("text","What the table is told",{value:Array.from(n).slice(s,i).join("")}),$("Take out whatever is for you alone. The table gets only these words.")],send:r=>e.send({type:"narrate",text:r.text("text")})})}var fk={drives:Qp,freeform:Om,generators:zm},gk=1e3,wk=6e4,$k=3e3;function Tf(e,t,n){let o=!1,s=[],i=new Is(e,t,Pc,(d,g=[])=>{if(i.connection.state==="refused"||i.connection.state==="dismissed")return vk(i,r);d?.type==="welcome"&&r.welcome(n.has("joined")),d?r.note():!o&&i.connection.state==="lost"&&r.restore()&&a(),o&&m(g),d?.type==="welcome"&&(o?Di:a)(i),d?_l():I()}),r=new vi(i);async function a(){o=!0,document.addEventListener("visibilitychange",()=>Di(i));let d=Promise.race([Di(i),new Promise(w=>setTimeout(w,$k))]);i.game=fk[i.live.campaign.game],await d,s=Qn(i),hl(i.kept(),I),Xe(()=>vh(i,Mu(i))),Qr(w=>Sc(i,w)),addEventListener("popstate",()=>{c()&&(history.state?.isLooking||Jn(i,!1),Qr(w=>Sc(i,w)))}),hr(c),addEventListener("keydown",$d),xh(),setTimeout(Fc,gk),Ir(w=>({control:p(w!==Ma,()=>yi(i)),notices:Ra(i)})),setInterval(I,wk);let[g,f]=[Number(n.get("action")),n.get("page")];g&&i.views.moment(i,g),f&&!n.has("place")&&i.views.page(i,f)}function c(){let d=Je();return d.get("campaign")===e&&d.get("seat")===i.seat&&!d.has("key")&&!d.has("action")&&(d.has("place")||!d.has("page"))}function m(d){d.length&&i.perspective?.refresh().then(I),i.inbox.isChangedBy(d)&&i.inbox.fetchCalls().then(I),d.some(({erases:g})=>g)&&Ss();for(let{text:g,undone:f,secret:w}of d)!f&&!(w&&i.perspective)&&Mt(g);for(let{text:g}of Qn(i))s.some(f=>f.text===g)||Mt(`Waiting on you. ${g}`);s=Qn(i)}let h=()=>i.connection.refusal||"The server is not answering. Trying again.";Xe(()=>yt("Finding your seat\u2026",i.connection.state==="lost"&&h(),""))}function vk(e,t){t.tryAnotherKey()||(t.giveUp(),Pe(),Ir(()=>({})),hr(()=>!1),Pt(e.connection.refusal))}var cr=Object.assign(document.createElement("div"),{className:"progress"}),Af="",yk=(e=0)=>(e/1e6).toFixed(1);function _f(e){if(e?.step&&e.step.doing!==Af&&Mt(`${e.step.doing}\u2026`),Af=e?.step?.doing??"",!e)return cr.remove();let{doing:t="Waiting for the server",done:n=0,total:o,isBytes:s}=e.step??{},i=Math.floor((performance.now()-e.began)/1e3),r=o?`${Math.floor(100*n/o)}%`:s?`${yk(n)} MB`:`${i} s`,a=l`<progress aria-label=${t} value=${o?n/o:W}></progress>`;vo(l`${t}… ${r} ${a}`,cr),cr.parentElement!==vt()&&vt().append(cr)}async function xk(e,t){let n=()=>be(e).filter(r=>r.seat===(t??r.seat)),o=()=>n().filter(({refused:r})=>!r),i=(o().length?[]:await as()).filter(r=>r.campaign===(e??r.campaign)&&r.seat===(t??r.seat));return[o(),i,n().slice(0,1)].find(r=>r.length)??[]}function kk(){let e=new URLSearchParams(history.state?.link??location.hash.slice(1)),t=Object.fromEntries([...e].flatMap(([n,o])=>n==="key"?[]:[[n,n==="host"?"":o]]));return(e.get("key")||e.get("host"))&&history.replaceState({link:String(e)},"",le(t)),e}async function bk(){let e=kk(),[t,n]=[e.get("campaign"),e.get("invitation")];if(e.has("host"))return sp(e.get("host")||K("host",""));await dr();let o=e.has("key")?[]:await xk(t,e.get("seat"));if(t&&n)return rp(t,n);let s=Ut(o)?void 0:o[0],[i,r]=[t??(e.has("latest")&&s?.campaign),e.get("key")??s?.key];return i&&r?Tf(i,r,e):Pt(t&&!o.length?"This browser has no seat at that table.":"",o.length?e:void 0)}addEventListener("unhandledrejection",e=>{e.reason instanceof P&&(e.preventDefault(),e.reason.code!=="withdrawn"&&Ml(e.reason.message))});addEventListener("hashchange",Kc);Sl(()=>oe("That changed just as you pressed it, so nothing was done."));jc(_f);Rc();document.getElementById("too-old")?.hidden&&bk();})();
//# sourceMappingURL=main-H3OSHBDS.js.map
